extends: _video.yaml
title: {en: "A new rule at every step", fr: "Une nouvelle règle à chaque étape"}
description:
  en: "Here the rule is drawn at random at each generation. Nothing lasts, except the symmetry of the start, which every such rule respects."
  fr: "Ici, la règle est tirée au sort à chaque génération. Rien ne dure, sauf la symétrie du départ, que toutes ces règles respectent."
rule: {random: 7}
patterns: [pulsar]
show: {panel: true}
timeline:
  - {play: 5, speed: 1, show: {preview: true}}
  - {play: 45, speed: 5, view: fit, glide: 2s, show: {preview: false}}
  - hold: 2s
