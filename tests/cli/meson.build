scripts = [
  'attachments',
  'bad_input',
  'format',
  'secrets',
  'state',
  'usage',
]
