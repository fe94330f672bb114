scripts = [
  'docs',
  'layout',
  'scripts',
  'translations',
]
