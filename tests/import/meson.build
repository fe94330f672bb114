programs = [
  'ground-work',
]
scripts = [
  'ground',
]
