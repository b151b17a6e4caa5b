title: {en: "The R-pentomino", fr: "Le pentomino R"}
patterns: [r-pentomino]
view: {center: [1, 1], cell: 72}
show: {panel: true}
timeline:
  - hold: 3s
    show: {preview: true}
    caption: "Framed cells will be born; crossed cells will die."
  - explain: [0, 0]
  - {play: 10, speed: 2, caption: "At each step, all the cells change at once."}
  - {play: {to: 150}, over: 5s, view: fit, show: {preview: false}, caption: "Five cells grow into {population}."}
  - {play: {to: 1200}, over: 10s, view: fit, caption: "Gliders leave the picture, and the chevrons count their cells."}
  - {hold: 4s, show: {objects: true}, caption: "From generation {settled_at}, nothing can disturb what is left."}
expect:
  - {generation: 0, population: 5}
  - {settled_at: 1103, ships: 6}
  - {peak: 319, generation: 821}
outputs:
  - r-pentomino.mp4
  - {file: r-pentomino.png, time: end}
  - {file: first-steps.svg, generations: [0, 1, 2, 3], view: fit, show: {panel: false, preview: true}}
