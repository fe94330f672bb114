programs = [
  'carrying',
  'goals',
  'markers',
  'play',
  'player',
  'tactics',
]
