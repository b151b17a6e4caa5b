title: Two guns
theme: dark
size: [1280, 560]
patterns: [glider-not-gate]
parts:
  west: {box: [0, 0, 36, 9], color: orange}
  east: {box: [51, 1, 36, 9], color: blue}
marks: [{envelope: [0, 150], of: [west, east]}]
view: {rect: [-1, -4, 89, 46]}
insets: [{rect: [37, 22, 15, 11], place: bottom-left}]
show: {panel: true}
timeline: [{play: 180, speed: 25}]
outputs: [headline.gif]
