programs = [
  'paragraph-cache',
  'png',
  'png-repeats',
  'press',
]
scripts = [
  'cards',
  'overflow',
  'pictures',
  'scale',
  'secrets',
  'sheets',
  'underlay',
]
