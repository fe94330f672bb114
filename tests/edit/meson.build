programs = [
  'arranging',
  'figure-text',
  'forces',
  'history',
]
