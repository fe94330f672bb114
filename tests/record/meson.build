programs = [
  'recorder',
]
