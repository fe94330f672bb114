programs = [
  'png',
  'png-repeats',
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
