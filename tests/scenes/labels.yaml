patterns: [glider, {name: block, at: [-30, -30]}]
view: {rect: [0, 0, 12, 9]}
marks:
  - {cells: [[0, 0]], label: "first"}
  - {cells: [[0, 0]], label: "second"}
  - {box: [0, 0, 3, 3], label: "third"}
  - {text: "fourth", at: [0, 0]}
