patterns: [glider]
generations: [0, 1, 2, 3, 4]
marks: [{ghost: 0}]
