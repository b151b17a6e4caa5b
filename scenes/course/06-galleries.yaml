extends: _course.yaml
title: {en: "Still lifes, oscillators and ships", fr: "Structures stables, oscillateurs et vaisseaux"}
description:
  en: "Some shapes never change. Some come back to themselves after a fixed period. Ships come back too, a little further on; c is one cell a generation."
  fr: "Certaines formes ne changent jamais. D’autres reviennent à l’identique après une période fixe. Les vaisseaux reviennent aussi, un peu plus loin ; c vaut une case par génération."
outputs:
  - file: 06-still-lifes.{language}.svg
    boards:
      - {patterns: [block], title: {en: "Block", fr: "Bloc"}, expect: [{period: 1}]}
      - {patterns: [beehive], title: {en: "Beehive", fr: "Ruche"}, expect: [{period: 1}]}
      - {patterns: [loaf], title: {en: "Loaf", fr: "Pain"}, expect: [{period: 1}]}
      - {patterns: [boat], title: {en: "Boat", fr: "Bateau"}, expect: [{period: 1}]}
      - {patterns: [tub], title: {en: "Tub", fr: "Baignoire"}, expect: [{period: 1}]}
    columns: 5
    title: {en: "Still lifes", fr: "Structures stables"}
  - file: 06-oscillators.{language}.gif
    title: {en: "Oscillators", fr: "Oscillateurs"}
    size: [1280, 900]
    boards:
      - {patterns: [blinker], title: {en: "Blinker", fr: "Clignotant"}, caption: &period {en: "period {period}", fr: "période {period}"}}
      - {patterns: [toad], title: {en: "Toad", fr: "Crapaud"}, caption: *period}
      - {patterns: [beacon], title: {en: "Beacon", fr: "Balise"}, caption: *period}
      - {patterns: [pulsar], title: "Pulsar", caption: *period}
      - {patterns: [pinwheel], title: {en: "Pinwheel", fr: "Moulinet"}, caption: *period}
      - {patterns: [clock-ii], title: {en: "Clock II", fr: "Horloge II"}, caption: *period}
    loop: true
    timeline: [{play: period, speed: 2.5}]
  - file: 06-ships.{language}.gif
    title: {en: "Ships", fr: "Vaisseaux"}
    size: [1280, 460]
    view: follow
    boards:
      - {patterns: [glider], title: {en: "Glider", fr: "Planeur"}, caption: &speed {en: "period {period}, speed {speed}", fr: "période {period}, vitesse {speed}"}}
      - {patterns: [lwss], title: {en: "Lightweight", fr: "Poids léger"}, caption: *speed}
      - {patterns: [mwss], title: {en: "Middleweight", fr: "Poids moyen"}, caption: *speed}
      - {patterns: [hwss], title: {en: "Heavyweight", fr: "Poids lourd"}, caption: *speed}
    loop: true
    timeline: [{play: period, speed: 2.5}]
