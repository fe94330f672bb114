programs = [
  'damaged-logs',
  'referee',
  'working',
]
