rule: {lines: {range: 4, birth: [3], survival: [2, 3]}}
patterns: [{soup: [9, 9], density: 0.33, seed: 4}]
timeline: [{explain: [4, 4]}]
time: 5s
size: [800, 640]
outputs: [lines.png]
