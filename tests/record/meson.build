programs = [
  'advice',
  'by-hand',
  'choices',
  'curtained-games',
  'draws',
  'hidden-markers',
  'random-play',
  'recorder',
  'secrets',
  'take-back',
  'routes',
]
