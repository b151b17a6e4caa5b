# Every kind of step, for the tests that need frames of all sorts.
title: "A story"
patterns: [r-pentomino]
size: [480, 270]
fps: 10
show: {panel: true}
timeline:
  - {hold: 0.3s, show: {preview: true}, caption: "{births} births"}
  - {explain: [1, 1], over: 0.8s}
  - {play: 2, speed: 2, show: {fade: true, newborn: true, counts: true}}
  - {play: 200, over: 2s, view: fit, show: {preview: false, counts: false, trail: 3}, marks: [{box: [0, 0, 3, 3], label: "start"}]}
  - {rewind: 50, over: 0.5s, view: {center: [0, 0], cell: 0.3}}
  - {edit: {add: [{name: glider, at: [60, 60]}]}, over: 0.6s, view: {center: [60, 60], cell: 9.5}, show: {axes: true}}
  - {goto: settled, view: fit, show: {objects: true, panel: false, chart: true}}
outputs: [story.mkv]
