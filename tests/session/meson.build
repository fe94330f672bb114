programs = [
  'game-session',
  'session',
  'tab-tags',
]
