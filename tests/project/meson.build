scripts = [
  'layout',
  'scripts',
]
