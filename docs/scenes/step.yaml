title: "One step"
patterns: [glider]
show: {preview: true, neighbours: [[0, 1]], axes: true}
caption: "{births} cells will be born, and {deaths} will die."
