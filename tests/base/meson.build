programs = [
  'geometry',
  'length',
  'problems',
  'progress',
  'smoothing',
  'spatial-index',
]
