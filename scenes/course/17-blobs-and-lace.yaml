extends: _course.yaml
title: {en: "Blobs and lace", fr: "Taches et dentelles"}
description:
  en: "Under {rule}, a blob has a still core and a restless rim. A zone can look stable for a long time and then wake, which is why looking is not proving."
  fr: "Avec {rule}, une tache a un cœur immobile et un bord agité. Une zone peut sembler stable longtemps, puis se réveiller : regarder n’est pas prouver."
outputs:
  - file: 17-blob.{language}.mp4
    size: [1280, 720]
    rule: B3678/S235678
    patterns: [{soup: [40, 40], density: 0.55, seed: 1}]
    show: {panel: true, preview: true}
    timeline:
      - {play: {to: 60}, speed: 12, caption: {en: "The core freezes, while the rim keeps moving.", fr: "Le cœur se fige, tandis que le bord continue de bouger."}}
      - play: {to: 100}
        speed: 8
        marks: [{box: [3, -9, 8, 8], color: green}, {box: [32, 45, 8, 8], color: green}]
        caption: {en: "In the green boxes, nothing changes any more…", fr: "Dans les cadres verts, plus rien ne change…"}
      - {play: {to: 200}, speed: 14, caption: {en: "…until the rim comes back and wakes them.", fr: "…jusqu’à ce que le bord revienne les réveiller."}}
  - file: 17-lace.{language}.png
    title: {en: "Lace and diamond", fr: "Dentelle et losange"}
    description: {en: "Other rules grow without end, and keep the symmetry of their start.", fr: "D’autres règles croissent sans fin, en gardant la symétrie de leur départ."}
    boards:
      - {rule: B1/S12, patterns: [{cells: "O"}], generation: 30, title: "{rule}", caption: {en: "One cell, at generation {generation}", fr: "Une case, à la génération {generation}"}}
      - {rule: B234/S, patterns: [block], generation: 30, title: "{rule}", caption: {en: "A block, at generation {generation}", fr: "Un bloc, à la génération {generation}"}}
