scripts = [
  'pictures',
  'sheets',
]
