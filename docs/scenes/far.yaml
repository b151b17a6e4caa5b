patterns: [space-rake]
generation: 4000000000
show: {panel: true}
size: [1280, 720]
