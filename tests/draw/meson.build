programs = [
  'chart',
  'terrain',
]
