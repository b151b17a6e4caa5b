patterns: [glider]
show: {neighbours: [[0, 1]]}
