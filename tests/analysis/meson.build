programs = [
  'damaged-logs',
  'odds',
  'odds-against-rolls',
  'play',
  'referee',
  'rings',
  'rule-editor',
  'rule-odds',
  'shell-fall',
  'statistics',
  'visibility',
  'working',
]
