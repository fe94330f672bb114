sources = files(
  'cross-section.c',
  'fire-plan.c',
  'odds.c',
  'procedure-odds.c',
  'readings.c',
  'relief-layers.c',
  'rings.c',
  'shell-fall.c',
  'smoke-screens.c',
  'visibility.c',
)
needs = [floors['rules']]
