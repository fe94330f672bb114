programs = [
  'advice',
  'by-hand',
  'choices',
  'curtained-games',
  'draws',
  'hand-overs',
  'hidden-markers',
  'random-play',
  'recorder',
  'secrets',
  'take-back',
  'routes',
]
