patterns: [gosper-glider-gun]
generation: 60
marks:
  - {box: [0, 4, 2, 2], label: "A block"}
  - {arrow: [[30, 13], [35, 18]], color: orange, label: "Gliders go this way"}
