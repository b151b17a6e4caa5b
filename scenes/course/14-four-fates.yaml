extends: _course.yaml
size: [1280, 1000]
title: {en: "Four fates", fr: "Quatre destins"}
description:
  en: "What does not die out may freeze, cycle, travel or grow."
  fr: "Ce qui ne s’éteint pas peut se figer, tourner en rond, voyager ou grandir."
columns: 2
boards:
  - {title: {en: "Frozen", fr: "Figé"}, patterns: [{cells: "OOOOOOO"}], expect: [{census: {beehive: 4}}]}
  - {title: {en: "Cycling", fr: "Cyclique"}, patterns: [{cells: "OOOOOOOOOO"}], expect: [{census: {pentadecathlon: 1}}]}
  - {title: {en: "Travelling", fr: "Voyageur"}, patterns: [glider], show: {trail: true}}
  - {title: {en: "Growing", fr: "En croissance"}, patterns: [gosper-glider-gun]}
caption: {en: "Generation {generation}", fr: "Génération {generation}"}
timeline: [{hold: 1s}, {play: 90, speed: 8}, {hold: 1s}]
