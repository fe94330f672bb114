programs = [
  'review',
  'statistics',
]
