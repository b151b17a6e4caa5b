patterns: [gosper-glider-gun]
view: {rect: [-1, -1, 40, 20]}
size: [640, 320]
show: {trail: 4, chevrons: false}
loop: true
timeline: [{goto: 120}, {play: 30, speed: 12.5}]
outputs: [gun.gif]
