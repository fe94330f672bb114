scripts = [
  'attachments',
  'bad_input',
  'format',
  'secrets',
  'spreadsheets',
  'state',
  'typed_xml',
  'usage',
]
