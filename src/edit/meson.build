sources = files(
  'changes.c',
  'clipping.c',
  'forces.c',
  'grab.c',
  'history.c',
  'terms.c',
)
needs = [floors['model']]
