programs = [
  'enclosure',
  'game-session',
  'session',
  'tab-tags',
]
