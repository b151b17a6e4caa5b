# The pattern comes from Debian's golly package.
title: "A period-52 glider gun"
patterns: [{file: /usr/share/golly/Patterns/Life/Guns/period-52-glider-gun.rle, at: [0, 0]}]
show: {panel: true}
view: {center: [20, 20], cell: 22}
timeline:
  - {hold: 3s, show: {preview: true, neighbours: [[20, 20]]}, caption: "Each cell counts its eight neighbours."}
  - {play: 12, speed: 3, caption: "Framed cells will be born; crossed cells will die."}
  - {play: 520, over: 13s, view: {cell: 11, center: [20, 20]}, show: {preview: false, neighbours: []}, caption: "The gliders fly out of view, and the population climbs."}
