extends: _course.yaml
title: {en: "Four blocks and four gliders", fr: "Quatre blocs et quatre planeurs"}
description:
  en: "These {population} cells fall to 28, rise to 200, and end as eight groups, at generation {settled_at}."
  fr: "Ces {population} cases tombent à 28, montent à 200, et finissent en huit groupes, à la génération {settled_at}."
patterns:
  - rle: "3bobo$3b5o$2bobobo2bob2o$2bob4o5b2o$6bo2bob3o$2bobo6bob2o$10b4o$bobo7bobo$b4o$2obo6bobo$b3obo2bo$2o5b4obo$2b2obo2bobobo$7b5o$9bobo!"
expect:
  - {population: 72}
  - {generation: 36, population: 28}
  - {peak: 200, generation: 121}
  - {settled_at: 135, ships: 4, census: {block: 4, glider: 4}}
  - {generation: 135, population: 36}
outputs:
  - file: 13-evolution.{language}.mp4
    size: [1280, 720]
    show: {panel: true}
    timeline: [{hold: 2s}, {play: 133, speed: 12}, {play: 2, speed: 1}, {play: 24, speed: 6, show: {objects: true}}]
  - file: 13-one-cell.{language}.png
    title: {en: "One cell makes the difference", fr: "Une seule case fait la différence"}
    description:
      en: "The eight groups have the same shape, but for the orange cell. With it, a group is a glider; without it, it becomes a block."
      fr: "Les huit groupes ont la même forme, à la case orange près. Avec elle, le groupe est un planeur ; sans elle, il devient un bloc."
    generations: {from: 133, to: 135}
    marks: [{cells: [[2, -4], [18, 2], [12, 18], [-4, 12]], color: orange, during: [133, 133]}]
