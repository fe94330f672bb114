programs = [
  'estimate',
  'findings',
  'tweaks',
]
