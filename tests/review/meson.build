programs = [
  'open-log',
  'review',
  'statistics',
]
