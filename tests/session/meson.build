programs = [
  'game-session',
  'session',
]
