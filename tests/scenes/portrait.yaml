title: "Un titre assez long pour tenir sur deux lignes"
language: fr
theme: dark
patterns: [diehard]
size: [405, 720]
generation: 100
show: {panel: true, preview: true, newborn: true}
caption: "Une légende assez longue pour occuper plusieurs lignes sous la grille."
