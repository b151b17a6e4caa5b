theme: {background: transparent}
patterns: [glider]
