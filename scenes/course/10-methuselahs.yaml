extends: _video.yaml
title: {en: "Methuselahs", fr: "Les mathusalems"}
description:
  en: "A handful of cells can take a very long time to calm down. The dotted line marks the generation from which that is proved: {settled_at} for the R-pentomino."
  fr: "Une poignée de cases peut mettre très longtemps à se calmer. Le pointillé marque la génération à partir de laquelle c’est prouvé : {settled_at} pour le pentomino R."
show: {panel: true}
outputs:
  - file: 10-r-pentomino.{language}.mp4
    patterns: [r-pentomino]
    caption: {en: "The R-pentomino", fr: "Le pentomino R"}
    timeline:
      - hold: 2s
      - {play: {to: 1200}, over: 14s, accelerate: 4, view: fit, glide: 4s}
      - {hold: 4s, show: {objects: true}}
    expect: [{peak: 319, generation: 821}, {settled_at: 1103, ships: 6}, {generation: 1103, population: 116}]
  - file: 10-diehard.{language}.png
    title: "Diehard"
    description:
      en: "The diehard vanishes altogether, at generation {settled_at}. The pale cells are its start."
      fr: "Le diehard disparaît entièrement, à la génération {settled_at}. Les cases pâles sont son départ."
    patterns: [diehard]
    marks: [{ghost: 0}]
    generation: 140
    expect: [{settled_at: 130}]
  - file: 10-acorn.{language}.png
    title: {en: "The acorn", fr: "Le gland"}
    description: {en: "The acorn lasts until generation {settled_at}.", fr: "Le gland dure jusqu’à la génération {settled_at}."}
    patterns: [acorn]
    generation: 5600
    expect: [{settled_at: 5206}]
