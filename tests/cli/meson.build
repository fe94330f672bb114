scripts = [
  'attachments',
  'bad_input',
  'format',
  'playtest',
  'playtest_manual',
  'secrets',
  'share',
  'spreadsheets',
  'state',
  'typed_xml',
  'usage',
]
