programs = [
  'journal',
  'reader',
  'safe-write',
  'schema-check',
  'skim',
  'writer',
]
