extends: _course.yaml
title: {en: "The rule, case by case", fr: "La règle, cas par cas"}
description:
  en: "Each cell has eight neighbours, and counts the live ones. The rule is written {rule}, for birth and survival, or 23/3 with survival first."
  fr: "Chaque case a huit voisines, et compte celles qui sont vivantes. La règle s’écrit {rule}, pour naissance et survie, ou 23/3 en commençant par la survie."
view: {rect: [-1, -1, 5, 5]}
show: {neighbours: [[1, 1]], preview: highlighted}
boards:
  - title: {en: "Birth", fr: "Naissance"}
    caption: {en: "An empty cell with exactly 3 live neighbours is born.", fr: "Une case vide qui a exactement 3 voisines vivantes naît."}
    patterns: [{cells: "O.O ... .O."}]
  - title: {en: "Survival", fr: "Survie"}
    caption: {en: "A live cell with 2 or 3 stays alive.", fr: "Une case vivante qui en a 2 ou 3 reste en vie."}
    patterns: [{cells: "O.. .OO ..."}]
  - title: {en: "Isolation", fr: "Isolement"}
    caption: {en: "With fewer than 2, it dies.", fr: "Avec moins de 2, elle meurt."}
    patterns: [{cells: "..O .O. ..."}]
  - title: {en: "Overcrowding", fr: "Étouffement"}
    caption: {en: "With more than 3, it dies too.", fr: "Avec plus de 3, elle meurt aussi."}
    patterns: [{cells: "OO. .OO O.."}]
