programs = [
  'csv',
  'geometry',
  'length',
  'problems',
  'progress',
  'smoothing',
  'spatial-index',
]
