patterns: [glider]
generation: 12
marks: [{ghost: 0, color: "#ff0000"}]
