programs = [
  'csv',
  'dice',
  'geometry',
  'length',
  'long-paths',
  'problems',
  'progress',
  'prose',
  'scale',
  'smoothing',
  'spatial-index',
]
