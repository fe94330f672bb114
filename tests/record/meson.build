programs = [
  'by-hand',
  'curtained-games',
  'random-play',
  'recorder',
  'secrets',
  'take-back',
  'routes',
]
