programs = [
  'reader',
  'safe-write',
]
