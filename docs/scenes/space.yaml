patterns: [bays-glider-4555]
show: {preview: true}
outputs:
  - {file: cubes.png, size: [480, 480]}
  - {file: slices.png, size: [1200, 280], view: slices, show: {counts: true}}
