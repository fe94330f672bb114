programs = [
  'random-input',
  'tools',
]
