patterns: [gosper-glider-gun]
size: [96, 64]
outputs: [{file: tree.png, generation: 1000000}, {file: huge-tree.png, generation: 1000000000000}]
