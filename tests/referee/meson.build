programs = [
  'altered-values',
  'damaged-logs',
  'referee',
  'working',
]
