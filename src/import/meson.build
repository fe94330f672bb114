sources = files(
  'file-kind.c',
  'forces-export.c',
  'forces-muster.c',
  'forces-plan.c',
  'forces-preview.c',
  'forces-register.c',
  'forces-row.c',
  'forces-sheet.c',
  'forces-sides.c',
  'forces-words.c',
  'import-stream.c',
)
needs = [floors['edit'], floors['io'], floors['rules'], json_glib]
