programs = [
  'carrying',
  'goals',
  'play',
  'player',
  'tactics',
]
