patterns: [{name: glider, at: [-1, -1]}]
show: {axes: true}
