sources = files(
  'fire-plan.c',
  'odds.c',
  'procedure-odds.c',
  'readings.c',
  'rings.c',
  'shell-fall.c',
  'visibility.c',
)
needs = [floors['rules']]
