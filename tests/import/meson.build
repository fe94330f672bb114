programs = [
  'ground-work',
]
scripts = [
  'ground',
  'heights',
  'maps',
]
