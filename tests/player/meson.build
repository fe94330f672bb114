programs = [
  'play',
  'player',
  'tactics',
]
