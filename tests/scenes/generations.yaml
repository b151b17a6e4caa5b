rule: "/2/5"
patterns: [{rle: "x = 4, y = 1, rule = /2/5\nABCD!"}]
