programs = [
  'damaged-logs',
  'odds',
  'odds-against-rolls',
  'play',
  'referee',
  'rings',
  'shell-fall',
  'visibility',
  'working',
]
