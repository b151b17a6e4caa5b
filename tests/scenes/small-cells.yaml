patterns: [{soup: [40, 20], seed: 1}]
view: {rect: [0, 0, 40, 20]}
size: [160, 80]
