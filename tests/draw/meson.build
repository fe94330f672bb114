programs = [
  'chart',
  'fine-brush',
  'terrain',
  'traces',
]
