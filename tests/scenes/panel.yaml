title: "R-pentomino"
patterns: [r-pentomino]
size: [960, 540]
generation: 1200
show: {panel: true, objects: true, preview: true}
caption: "Generation {generation}: {population} cells, settled at {settled_at}"
