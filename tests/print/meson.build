scripts = [
  'pictures',
  'sheets',
  'underlay',
]
