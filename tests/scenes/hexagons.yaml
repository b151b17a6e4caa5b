rule: B2/S34H
patterns: [{cells: "OO. O.O .OO"}]
show: {neighbours: [[1, 1]]}
