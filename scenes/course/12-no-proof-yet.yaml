extends: _video.yaml
title: {en: "A flat chart proves nothing", fr: "Une courbe plate ne prouve rien"}
description:
  en: "Two gliders keep the population at {population}, but they are on course to collide. The proof can only start afterwards, at generation {settled_at}."
  fr: "Deux planeurs gardent la population à {population}, mais ils vont se percuter. La preuve ne peut commencer qu’après, à la génération {settled_at}."
patterns: [glider, {name: glider, flip: x, at: [27, 1]}]
show: {panel: true, trail: true}
timeline:
  - {play: 42, speed: 7, caption: {en: "Always {population} cells, and yet no verdict.", fr: "Toujours {population} cases, et pourtant aucun verdict."}}
  - {play: {to: settled}, speed: 7, caption: {en: "They collide.", fr: "Ils se percutent."}}
  - {play: 16, speed: 4, caption: {en: "Now nothing can ever meet again.", fr: "Désormais, plus rien ne peut se rencontrer."}}
expect: [{generation: 42, population: 10}]
