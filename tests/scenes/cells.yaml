patterns: [glider]
view: {rect: [-1, -1, 5, 5]}
