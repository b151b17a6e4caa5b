rule: {lines: {range: 3, birth: [3], survival: [2]}}
patterns: [{cells: "...O... OO..OOO"}]
size: [640, 480]
timeline: [{explain: [3, 1]}]
time: 5s
outputs: [rays.png]
