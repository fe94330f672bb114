sources = files(
  'odds.c',
  'rings.c',
  'shell-fall.c',
  'visibility.c',
)
needs = [floors['rules']]
