patterns: [max]
generation: 100000000
size: [960, 540]
show: {panel: true}
