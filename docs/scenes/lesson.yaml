title: {en: "The R-pentomino", fr: "Le pentomino R"}
patterns: [r-pentomino]
show: {panel: true}
timeline:
  - explain: [0, 0]
  - {play: 10, speed: 2, show: {preview: true}}
  - {play: {to: settled}, over: 12s, view: fit, show: {preview: false}}
  - hold: 3s
    show: {objects: true}
    caption: {en: "Six gliders have left.", fr: "Six planeurs sont partis."}
expect:
  - {ships: 6}
outputs:
  - lesson.mp4
  - {file: lesson.fr.mp4, language: fr, theme: dark}
  - {file: lesson.png, time: end, size: [1280, 720]}
