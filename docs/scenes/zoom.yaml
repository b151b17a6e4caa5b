patterns: [max]
caption: "Generation {generation}"
timeline:
  - hold: 0.4s
  - {play: 1000000, over: 4s, accelerate: 10, view: fit, glide: 4s}
outputs: [{file: zoom.gif, size: [480, 360], fps: 10}]
