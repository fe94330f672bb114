sources = files(
  'flow.c',
  'picture.c',
  'setup-sheet.c',
  'surface.c',
)
needs = [floors['analysis'], floors['draw'], gio]
