patterns: [glider]
generations: [0, 1, 2, 4, 8]
columns: 3
size: [600, 440]
