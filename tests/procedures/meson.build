programs = [
  'actions',
  'expressions',
  'pools',
  'random-procedures',
  'shipped',
]
