programs = [
  'png',
  'press',
]
scripts = [
  'overflow',
  'pictures',
  'scale',
  'secrets',
  'sheets',
  'underlay',
]
