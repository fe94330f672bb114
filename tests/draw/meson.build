programs = [
  'chart',
  'terrain',
  'traces',
]
