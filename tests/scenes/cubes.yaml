patterns: [bays-glider-5766]
show: {preview: true}
size: [400, 400]
outputs: [cubes.png, {file: slices.png, size: [800, 300], view: slices, show: {counts: true}}]
