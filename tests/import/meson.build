scripts = [
  'ground',
]
