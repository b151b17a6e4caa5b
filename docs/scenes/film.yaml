theme: dark
ease: true
chapters:
  - name: Opening
    card: "# Three small patterns"
  - name: The glider
    transition: fade
    patterns: [glider]
    timeline: [{play: 12, speed: 4, caption: It travels.}]
  - name: The gun
    transition: fade
    extends: gun.yaml
  - name: The R-pentomino
    theme: light
    patterns: [r-pentomino]
    timeline:
      - {play: 50, caption: It grows.}
      - {play: 300, over: 5s, show: {panel: true}}
      - {goto: settled}
      - {hold: 3s, caption: It settles.}
outputs: [{file: film-sheet.png, contact_sheet: true}]
