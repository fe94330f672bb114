sources = files(
  'file-kind.c',
  'import-stream.c',
)
needs = [floors['edit'], floors['io'], floors['rules'], json_glib]
