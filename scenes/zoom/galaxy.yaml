# The pattern comes from Debian's golly package.
title: "Life in Life"
patterns: [{file: /usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz}]
view: {center: [-1900, -8060], cell: 24}
show: {panel: true, chevrons: false}
timeline:
  - hold: 1s
  - {play: 600000, over: 19s, accelerate: 4, view: fit, glide: 16s}
