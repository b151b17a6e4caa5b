patterns: [blinker]
size: [200, 200]
view: {rect: [-1, -2, 5, 5]}
fps: 20
show: {fade: true}
timeline: [{play: 1, speed: 1}]
outputs: [fade.gif]
