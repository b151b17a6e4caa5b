# The pattern comes from Debian's golly package.
title: "Period-52 gun"
patterns: [{file: /usr/share/golly/Patterns/Life/Guns/period-52-glider-gun.rle}]
show: {panel: true}
view: {center: [88, 90], cell: 40}
timeline:
  - {hold: 3s, show: {preview: true, neighbours: [[94, 95]]}, caption: "Each cell counts its eight neighbours."}
  - {play: 12, speed: 3, caption: "Framed cells will be born; crossed cells will die."}
  - play: 520
    over: 13s
    view: {center: [70, 60], cell: 7}
    glide: 2s
    show: {preview: false, neighbours: []}
    caption: "Gliders fly out of view, and the population climbs."
