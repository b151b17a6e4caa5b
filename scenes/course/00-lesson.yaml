extends: _course.yaml
title: {en: "The Game of Life", fr: "Le jeu de la vie"}
description: {en: "The main ideas, in two minutes.", fr: "L’essentiel, en deux minutes."}
view: {center: [1, 1], cell: 110}
timeline:
  - {hold: 4s, caption: {en: "The world is a grid of cells, with no border.", fr: "Le monde est une grille de cases, sans bord."}}
  - edit: {add: [{name: blinker, at: [0, 1]}]}
    over: 4s
    caption: {en: "Each cell is either alive or empty.", fr: "Chaque case est vivante ou vide."}
  - explain: [1, 0]
  - explain: [1, 1]
  - explain: [0, 1]
  - hold: 5s
    show: {preview: true}
    caption: {en: "That is the whole rule: birth with 3, survival with 2 or 3.", fr: "C’est toute la règle : naissance à 3, survie à 2 ou 3."}
  - play: 7
    speed: 1
    caption: {en: "All cells change at once. This oscillator has period {period}.", fr: "Tout change en même temps. Cet oscillateur est de période {period}."}

  - edit: {restart: true, add: [{name: block, at: [-2, 0]}, {name: beehive, at: [2, 0]}]}
  - {play: 5, speed: 1, caption: {en: "Some shapes never change: they are still lifes.", fr: "Certaines formes ne changent jamais : ce sont des structures stables."}}

  - {edit: {restart: true, add: [glider]}, view: {center: [4, 4], cell: 66}}
  - {play: 4, speed: 1, caption: {en: "Watch these {population} cells.", fr: "Regardez ces {population} cases."}}
  - play: 24
    speed: 4
    show: {preview: false}
    marks: [{ghost: 0}]
    caption: {en: "Their shape comes back further on: it is a glider.", fr: "Leur forme revient un peu plus loin : c’est un planeur."}
  - play: 30
    speed: 6
    caption: {en: "It leaves the picture, but not the world.", fr: "Il sort de l’image, mais pas du monde."}

  - {edit: {restart: true, add: [gosper-glider-gun]}, view: {center: [24, 17], cell: 21}, marks: [], show: {panel: true}}
  - {play: 90, speed: 15, caption: {en: "This gun makes gliders, one after another.", fr: "Ce canon fabrique des planeurs, l’un après l’autre."}}
  - {play: 210, speed: 30, caption: {en: "So a population can grow without end.", fr: "Une population peut donc croître sans fin."}}

  - {edit: {restart: true, add: [r-pentomino]}, view: {center: [1, 1], cell: 72}}
  - {hold: 4s, caption: {en: "Can you guess what these {population} cells will do?", fr: "Pouvez-vous deviner ce que feront ces {population} cases ?"}}
  - {play: 8, speed: 2, caption: {en: "The only way to know is to play.", fr: "Pour le savoir, il faut jouer."}}
  - play: {to: 821}
    over: 14s
    accelerate: 3
    view: {center: [12, 6], cell: 9}
    glide: 5s
    caption: {en: "The start decides everything, and yet it looks like chance.", fr: "Le départ décide de tout, et pourtant on dirait du hasard."}
  - {hold: 3s, caption: {en: "The population peaks at {peak}.", fr: "La population culmine à {peak}."}}
  - {play: {to: 1200}, over: 6s, caption: {en: "Then it calms down.", fr: "Puis tout se calme."}}
  - play: 28
    speed: 4
    show: {objects: true}
    caption: {en: "From generation {settled_at}, each part repeats, and no two ever meet.", fr: "Dès la génération {settled_at}, chaque partie se répète, et aucune n’en rencontre une autre."}

  - {edit: {restart: true, add: [max]}, view: fit, show: {objects: false}}
  - {hold: 2s, caption: &last {en: "One short rule, and no end to what it can make.", fr: "Une règle très courte, et des possibilités sans fin."}}
  - {play: 240, over: 10s, accelerate: 4, view: fit, glide: 5s, caption: *last}
  - {hold: 3s, caption: *last}
outputs: ["lesson.{language}.mp4", "lesson.{language}.vtt"]
