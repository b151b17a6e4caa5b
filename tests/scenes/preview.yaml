patterns: [blinker]
show: {preview: true}
