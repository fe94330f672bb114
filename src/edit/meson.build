sources = files(
  'changes.c',
  'clipping.c',
  'effect-sheet.c',
  'entry-sheet.c',
  'figure-text.c',
  'forces.c',
  'grab.c',
  'history.c',
  'rules-difference.c',
  'rules-sheet.c',
  'terms.c',
)
needs = [floors['words']]
