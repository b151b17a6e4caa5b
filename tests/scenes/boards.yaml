size: [640, 300]
boards:
  - {patterns: [blinker], title: "Blinker", caption: "period {period}"}
  - {patterns: [lwss], title: "LWSS", caption: "speed {speed}"}
  - {patterns: [blinker], rule: B2/S, title: "{rule}", generation: 2}
