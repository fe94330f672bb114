programs = [
  'arranging',
  'forces',
  'history',
]
