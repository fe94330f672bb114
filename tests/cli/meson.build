scripts = [
  'attachments',
  'bad_input',
  'format',
  'playtest',
  'secrets',
  'spreadsheets',
  'state',
  'typed_xml',
  'usage',
]
