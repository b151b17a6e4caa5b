rule: {random: 7}
patterns: [pulsar]
generations: {to: 12, every: 4}
caption: "{generation}, then {rule}"
