extends: _course.yaml
title: {en: "The glider", fr: "Le planeur"}
description:
  en: "After {period} generations the glider has its first shape again, one cell further right and one further down. The pale cells show where it started."
  fr: "Après {period} générations, le planeur retrouve sa forme, une case plus à droite et une case plus bas. Les cases pâles montrent d’où il est parti."
patterns: [glider]
generations: {to: 4}
marks:
  - {ghost: 0}
  - {arrow: [[1, 0], [2, 1]], during: [4, 4], color: orange}
expect: [{period: 4, moves: [1, 1]}]
outputs: ["07-glider.{language}.svg"]
