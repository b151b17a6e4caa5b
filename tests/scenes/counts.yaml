patterns: [blinker]
view: {rect: [-2, -2, 7, 5]}
show: {counts: true}
