programs = [
  'rule-editor',
  'rule-experiment',
  'rule-odds',
]
