extends: _course.yaml
title: {en: "Other worlds", fr: "D’autres mondes"}
description:
  en: "A rule can look at how the neighbours are arranged, and not only at their number. In {rule}, two neighbours give a birth unless they share a side."
  fr: "Une règle peut regarder la disposition des voisines, et pas seulement leur nombre. Avec {rule}, deux voisines donnent une naissance, sauf si elles se touchent par un côté."
outputs:
  - file: 20-arrangement.{language}.png
    title: {en: "Arrangement matters", fr: "La disposition compte"}
    rule: B2-a/S12
    view: {rect: [-1, -1, 5, 5]}
    show: {neighbours: [[1, 1]], preview: highlighted}
    boards:
      - {patterns: [{cells: "O.O"}], caption: &born {en: "Apart: a birth", fr: "Séparées : naissance"}}
      - {patterns: [{cells: ".O. ... .O."}], caption: *born}
      - {patterns: [{cells: "OO"}], caption: {en: "Side by side: none", fr: "Côte à côte : rien"}}
  - file: 20-lines.{language}.mp4
    size: [1280, 720]
    title: {en: "Neighbours along lines", fr: "Des voisines en ligne"}
    description:
      en: "Here a cell looks along eight rays, and counts each apart. One ray with the right count is enough."
      fr: "Ici, une case regarde le long de huit rayons, et compte chacun à part. Un seul rayon au bon compte suffit."
    rule: {lines: {range: 4, birth: [3], survival: [2, 3]}}
    patterns: [{soup: [9, 9], density: 0.33, seed: 4}]
    show: {panel: true}
    timeline: [{explain: [4, 4], over: 9s}, {hold: 2s, show: {preview: true}}, {play: 6, speed: 1, view: fit, glide: 2s}]
  - file: 20-space.{language}.mp4
    size: [1280, 720]
    title: {en: "Three dimensions", fr: "En trois dimensions"}
    description:
      en: "In space, a cell has 26 neighbours. Carter Bays found this glider for {rule}: survival with 4 or 5, birth with 5."
      fr: "Dans l’espace, une case a 26 voisines. Carter Bays a trouvé ce planeur pour {rule} : survie à 4 ou 5, naissance à 5."
    patterns: [{name: bays-glider-4555, at: [0, 0, 0]}]
    show: {panel: true}
    view: {orbit: 8}
    timeline: [{hold: 1s}, {play: 4, speed: 1, show: {preview: true}}, {play: 12, speed: 2, show: {preview: false}}, {hold: 1s}]
  - file: 20-slices.{language}.png
    title: {en: "Counting 26 neighbours", fr: "Compter 26 voisines"}
    description:
      en: "The same glider, layer beside layer. A cell has eight neighbours in its own layer, and nine in each of the two that touch it."
      fr: "Le même planeur, couche par couche. Une case a huit voisines dans sa couche, et neuf dans chacune des deux couches qui la touchent."
    patterns: [{name: bays-glider-4555, at: [0, 0, 0]}]
    size: [1280, 480]
    view: slices
    show: {neighbours: [[1, 1, 1]], preview: highlighted}
