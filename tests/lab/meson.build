programs = [
  'ideas',
  'own-tables',
  'rule-changes',
  'rule-editor',
  'rule-experiment',
  'rule-odds',
  'rule-parts',
  'wording',
]
