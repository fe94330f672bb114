programs = [
  'by-hand',
  'choices',
  'curtained-games',
  'draws',
  'random-play',
  'recorder',
  'secrets',
  'take-back',
  'routes',
]
