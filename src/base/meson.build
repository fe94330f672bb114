sources = files(
  'decimal.c',
  'dice.c',
  'exact-odds.c',
  'geometry.c',
  'length.c',
  'problems.c',
  'progress.c',
  'smoothing.c',
  'spatial-index.c',
  'spelling.c',
  'translation.c',
)
needs = [glib, gmp, maths]
