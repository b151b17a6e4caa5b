patterns: [{name: block, at: [1, 1]}]
view: {rect: [0, 0, 12, 8]}
generation: 1
marks:
  - {cells: [[1, 1], [4, 1]], color: "#ff0000"}
  - {box: [6, 1, 2, 2], color: "#00aa00", label: "a box"}
  - {arrow: [[1, 4], [4, 4]], color: "#0000ff"}
  - {distance: [[1, 7], [5, 6]], color: "#aa00aa"}
  - {light_cone: [9, 5], color: "#00aaaa"}
  - {text: "words", at: [10, 1]}
