patterns: [{name: block, at: [-9, -9]}, {name: glider, at: [20, 4]}, {name: blinker, at: [4, 4]}]
view: {rect: [0, 0, 12, 10]}
