programs = [
  'by-hand',
  'choices',
  'curtained-games',
  'random-play',
  'recorder',
  'secrets',
  'take-back',
  'routes',
]
