programs = [
  'png',
]
scripts = [
  'pictures',
  'sheets',
  'underlay',
]
