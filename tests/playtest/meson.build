programs = [
  'estimate',
  'evenness',
  'findings',
  'tweaks',
]
