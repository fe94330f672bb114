programs = [
  'csv',
  'dice',
  'geometry',
  'length',
  'long-paths',
  'problems',
  'progress',
  'prose',
  'smoothing',
  'spatial-index',
]
