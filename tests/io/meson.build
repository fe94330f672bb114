programs = [
  'journal',
  'reader',
  'safe-write',
  'schema-check',
  'writer',
]
