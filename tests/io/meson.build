programs = [
  'reader',
  'safe-write',
  'schema-check',
]
