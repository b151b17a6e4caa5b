patterns: [{soup: [600, 600], density: 0.9}, {soup: [600, 600], density: 0.05, at: [1000, 0]}, {name: glider, at: [2500, 300]}]
view: {rect: [0, 0, 3000, 600]}
size: [150, 30]
