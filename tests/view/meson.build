programs = [
  'view',
]
