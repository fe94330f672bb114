sources = files(
  'area-size.c',
  'changes.c',
  'clipping.c',
  'effect-grid.c',
  'entry-grid.c',
  'figure-text.c',
  'forces.c',
  'goals.c',
  'grab.c',
  'history.c',
  'own-figures.c',
  'passengers.c',
  'patch.c',
  'rules-difference.c',
  'rules-grid.c',
  'terms.c',
)
needs = [floors['view'], floors['words']]
