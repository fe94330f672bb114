programs = [
  'odds',
  'odds-against-rolls',
  'rings',
  'shell-fall',
  'visibility',
]
