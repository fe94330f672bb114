programs = [
  'carrying',
  'expert',
  'goals',
  'markers',
  'play',
  'player',
  'siting',
  'tactics',
  'twins',
]
