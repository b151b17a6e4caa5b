patterns: [replicator]
generation: 36
boards:
  - {rule: B3/S23, title: "{rule}", caption: "{population} cells"}
  - {rule: B36/S23, title: "{rule}", caption: "{population} cells"}
size: [960, 480]
