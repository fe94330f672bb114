sources = files(
  'csv-number.c',
  'csv-writer.c',
  'csv.c',
  'decimal.c',
  'dice.c',
  'encoding.c',
  'exact-odds.c',
  'geometry.c',
  'json.c',
  'length.c',
  'problems.c',
  'progress.c',
  'smoothing.c',
  'spatial-index.c',
  'spelling.c',
  'translation.c',
)
needs = [glib, gmp, maths]
