programs = [
  'chart',
  'fine-brush',
  'motion',
  'terrain',
  'traces',
]
