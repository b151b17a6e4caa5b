theme: print
patterns: [glider]
size: [540, 540]
show: {panel: true, preview: true, neighbours: [[1, 1]]}
