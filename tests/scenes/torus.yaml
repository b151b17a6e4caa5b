rule: "B3/S23:T8,6"
patterns: [{cells: "O", at: [3, 0]}]
show: {neighbours: [[-4, 0]]}
