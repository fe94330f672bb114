sources = files(
  'check-effects.c',
  'check-game.c',
  'check-goals.c',
  'check-places.c',
  'check-procedures.c',
  'check-rules.c',
  'check-scenario.c',
  'check-setup.c',
  'check-zones.c',
  'check.c',
  'flood-fill.c',
  'loose-ends.c',
  'objective-reach.c',
  'returned-copy.c',
)
needs = [floors['rules']]
