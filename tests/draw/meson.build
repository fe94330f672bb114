programs = [
  'chart',
  'fine-brush',
  'lettering',
  'motion',
  'terrain',
  'traces',
]
scripts = [
  'names',
]
