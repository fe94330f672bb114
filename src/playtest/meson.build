sources = files(
  'batch.c',
  'comparison.c',
  'estimate.c',
  'export-csv.c',
  'export-json.c',
  'measures.c',
  'outcome.c',
  'playtest.c',
  'rule-numbers.c',
  'sweep.c',
  'tally.c',
  'wording.c',
)
needs = [floors['checks'], floors['player']]
