programs = [
  'goals',
  'play',
  'player',
  'tactics',
]
