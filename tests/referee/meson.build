programs = [
  'altered-values',
  'damaged-logs',
  'referee',
  'verdicts',
  'working',
]
