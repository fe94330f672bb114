programs = [
  'curtained-games',
  'recorder',
]
