extends: _course.yaml
title: {en: "One pattern, several rules", fr: "Une figure, plusieurs règles"}
description:
  en: "Change the counts, and the same start has another life. Each rule is written survival, then birth."
  fr: "Changez les nombres, et le même départ connaît une autre vie. Chaque règle s’écrit survie, puis naissance."
outputs:
  - file: 15-five-cells.{language}.mp4
    size: [1280, 900]
    patterns: [{rle: "5o!"}]
    columns: 3
    boards:
      - {rule: 23/3, title: "23/3", caption: &cells {en: "{population} cells", fr: "{population} cases"}}
      - {rule: 23/36, title: "23/36", caption: *cells}
      - {rule: 12345/3, title: "12345/3", caption: *cells, expect: [{settled_at: 22}]}
      - {rule: /2, title: "/2", caption: *cells}
      - {rule: /23, title: "/23", caption: *cells}
      - {rule: /234, title: "/234", caption: *cells}
    caption: {en: "Generation {generation}", fr: "Génération {generation}"}
    timeline: [{hold: 2s}, {play: 26, speed: 3}, {hold: 2s}]
  - file: 15-two-cells.{language}.png
    title: {en: "Two cells in /2", fr: "Deux cases en /2"}
    description:
      en: "In /2 no cell ever survives, and yet two cells have become two ships by generation {settled_at}."
      fr: "En /2, aucune case ne survit jamais ; pourtant, deux cases sont devenues deux vaisseaux à la génération {settled_at}."
    rule: /2
    patterns: [{rle: "2o!"}]
    generations: {to: 6}
    columns: 7
    expect: [{settled_at: 5, ships: 2}]
