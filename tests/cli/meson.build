scripts = [
  'bad_input',
  'format',
  'secrets',
  'state',
  'usage',
]
