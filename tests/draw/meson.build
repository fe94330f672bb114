programs = [
  'chart',
  'fine-brush',
  'label-space',
  'lettering',
  'motion',
  'terrain',
  'traces',
]
scripts = [
  'names',
]
