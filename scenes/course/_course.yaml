languages: [en, fr]
gallery:
  title: {en: "The Game of Life", fr: "Le jeu de la vie"}
  introduction:
    en: "One short rule, applied to every cell of a grid at once, makes things that stand, blink, travel and grow. The lesson gives the main ideas in two minutes; the figures after it take them one at a time."
    fr: "Une règle très courte, appliquée à toutes les cases d’une grille en même temps, fait naître des figures qui tiennent, clignotent, voyagent et grandissent. La leçon donne l’essentiel en deux minutes ; les figures suivantes reprennent chaque idée."
