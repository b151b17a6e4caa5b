boards:
  - {patterns: [blinker], title: "Blinker", caption: "period {period}"}
  - {patterns: [toad], title: "Toad", caption: "period {period}"}
  - {patterns: [lwss], title: "Lightweight spaceship", caption: "speed {speed}", view: follow}
loop: true
timeline: [{play: period, speed: 2}]
outputs: [boards.gif]
