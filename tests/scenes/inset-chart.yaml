patterns: [r-pentomino]
size: [640, 400]
generation: 2000000
show: {chart: {scale: log}}
