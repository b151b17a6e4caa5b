extends: _course.yaml
title: {en: "The replicator of 23/36", fr: "Le réplicateur de 23/36"}
description:
  en: "Allow births at six neighbours too, and {population} cells start to copy themselves. Generations count from 1 here."
  fr: "Autorisez aussi les naissances à six voisines, et {population} cases se mettent à se recopier. Ici, les générations se comptent à partir de 1."
rule: 23/36
first_generation: 1
patterns: [{rle: "b3o$o$o$o!"}]
expect:
  - {generation: 43, population: 120}
  - {generation: 48, population: 34}
  - {generation: 49, population: 24}
  - {generation: 91, population: 240}
  - {generation: 97, population: 24}
  - {generation: 187, population: 480}
  - {generation: 193, population: 24}
  - {generation: 385, population: 24}
  - {generation: 769, population: 24}
  - {generation: 1537, population: 24}
  - {generation: 3073, population: 24}
  - {generation: 6145, population: 24}
  - {generation: 98299, population: 245760}
outputs:
  - file: 16-replicator.{language}.mp4
    size: [1280, 720]
    show: {panel: true}
    timeline: [{hold: 1s}, {play: {to: 49}, speed: 8}, {play: {to: 385}, speed: 30, view: fit, glide: 3s}, {hold: 2s}]
  - file: 16-cycle.{language}.png
    title: {en: "A cycle of 24 generations", fr: "Un cycle de 24 générations"}
    description: {en: "Each picture gives its generation, then its population.", fr: "Chaque image donne sa génération, puis sa population."}
    generations: {from: 25, to: 48}
    columns: 6
    caption: {en: "{generation}: {population}", fr: "{generation} : {population}"}
  - file: 16-returns.{language}.png
    title: {en: "Back to 24 cells", fr: "Retour à 24 cases"}
    description:
      en: "The copies wipe each other out, and only the two at the ends are left: 24 cells, at generations 49, 97, 193, 385, 769, 1,537, 3,073 and 6,145."
      fr: "Les copies s’annulent entre elles, et il ne reste que les deux des extrémités : 24 cases, aux générations 49, 97, 193, 385, 769, 1 537, 3 073 et 6 145."
    size: [1280, 720]
    generation: 385
    show: {panel: true, chart: {scale: log}}
  - file: 16-bridge.{language}.png
    title: {en: "The bridge", fr: "Le pont"}
    description:
      en: "Just before each return, the copies join in one bridge, twice as long each time. At generation 98,299 it has 245,760 cells."
      fr: "Juste avant chaque retour, les copies se rejoignent en un seul pont, chaque fois deux fois plus long. À la génération 98 299, il compte 245 760 cases."
    generations: [43, 91, 187]
    caption: {en: "Generation {generation}: {population} cells", fr: "Génération {generation} : {population} cases"}
  - file: 16-superposed.{language}.png
    title: {en: "The bridge falls", fr: "Le pont s’effondre"}
    description:
      en: "One end of the bridge, with generations 379 to 383 superposed. A cell has the colour of the last generation in which it was alive."
      fr: "Une extrémité du pont, avec les générations 379 à 383 superposées. Chaque case a la couleur de la dernière génération où elle était vivante."
    size: [1280, 720]
    generation: 383
    view: {rect: [-68, -68, 36, 30]}
    show: {panel: true, chart: false}
    marks:
      - {ghost: 379, color: blue}
      - {ghost: 380, color: green}
      - {ghost: 381, color: orange}
      - {ghost: 382, color: purple}
