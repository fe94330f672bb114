sources = files(
  'aliases.c',
  'fingerprint.c',
  'house-types.c',
  'unit-names.c',
  'view.c',
  'viewer-dice.c',
  'viewer-effects.c',
  'viewer-goals.c',
  'viewer-passengers.c',
  'viewer-placings.c',
  'viewer-steps.c',
  'viewer.c',
)
needs = [floors['model']]
