programs = [
  'enclosure',
  'game-session',
  'rework',
  'session',
  'tab-tags',
]
