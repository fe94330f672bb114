sources = files(
  'rule-alarms.c',
  'rule-changes.c',
  'rule-charts.c',
  'rule-editor.c',
  'rule-equivalence.c',
  'rule-experiment-summary.c',
  'rule-experiment.c',
  'rule-odds.c',
  'rule-remarks.c',
  'rules-document.c',
  'sweep-choices.c',
)
needs = [floors['draw'], floors['edit'], floors['io'], floors['measure'], floors['playtest']]
