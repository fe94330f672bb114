programs = [
  'tools',
]
