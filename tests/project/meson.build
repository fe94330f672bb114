scripts = [
  'docs',
  'layout',
  'scripts',
]
