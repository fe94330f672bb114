sources = files(
  'aliases.c',
  'view.c',
  'viewer-effects.c',
  'viewer-steps.c',
  'viewer.c',
)
needs = [floors['model']]
