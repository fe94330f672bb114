programs = [
  'rule-changes',
  'rule-editor',
  'rule-experiment',
  'rule-odds',
]
