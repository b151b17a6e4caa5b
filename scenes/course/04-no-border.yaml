extends: _video.yaml
title: {en: "The grid has no border", fr: "La grille n’a pas de bord"}
description:
  en: "The picture is only a window. Cells that leave it live on, and the arrows at its edge count them."
  fr: "L’image n’est qu’une fenêtre. Les cases qui en sortent continuent de vivre, et les flèches du bord les comptent."
patterns:
  - {name: glider, at: [3, 1]}
  - {name: glider, rotate: 180, at: [-6, -2]}
  - {name: glider, rotate: 270, at: [6, -4]}
  - {name: lwss, at: [-9, 3]}
view: {rect: [-18, -8, 36, 17]}
caption: {en: "Generation {generation}: {population} live cells", fr: "Génération {generation} : {population} cases vivantes"}
timeline: [{hold: 1s}, {play: 44, speed: 6}, {hold: 2s}]
expect: [{settled_at: 0, ships: 4}]
