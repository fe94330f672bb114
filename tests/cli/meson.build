scripts = [
  'attachments',
  'bad_input',
  'format',
  'playtest',
  'secrets',
  'share',
  'spreadsheets',
  'state',
  'typed_xml',
  'usage',
]
