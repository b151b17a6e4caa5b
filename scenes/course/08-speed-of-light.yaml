extends: _video.yaml
title: {en: "The speed of light", fr: "La vitesse de la lumière"}
description:
  en: "A cell touches only its neighbours, so nothing can spread faster than one cell a generation. That speed is called c. The glider goes at {speed}."
  fr: "Une case n’agit que sur ses voisines : rien ne peut donc se propager à plus d’une case par génération. Cette vitesse s’appelle c. Le planeur va à {speed}."
patterns: [{name: glider, at: [-1, -1]}]
show: {trail: 32}
marks: [{light_cone: [0, 0], label: {en: "Speed c", fr: "Vitesse c"}}]
caption: {en: "Generation {generation}: light goes at c, the glider at {speed}", fr: "Génération {generation} : la lumière va à c, le planeur à {speed}"}
timeline:
  - play: 16
    speed: 2
  - hold: 4s
    marks:
      - {light_cone: [0, 0], label: {en: "Speed c", fr: "Vitesse c"}}
      - {distance: [[0, 0], [0, -16]]}
      - {distance: [[0, 0], [4, 4]], color: orange}
expect: [{period: 4, moves: [1, 1]}]
