patterns: [glider]
generation: 12
view: {rect: [0, 0, 7, 7]}
show: {trail: true}
