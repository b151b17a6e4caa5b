patterns: [glider]
generation: 1
show: {newborn: true}
