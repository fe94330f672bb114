programs = [
  'check-rules',
  'check-setup',
  'loose-ends',
]
