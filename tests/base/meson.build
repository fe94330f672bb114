programs = [
  'csv',
  'geometry',
  'length',
  'long-paths',
  'problems',
  'progress',
  'smoothing',
  'spatial-index',
]
