sources = files(
  'flow-table.c',
  'flow.c',
  'margins.c',
  'picture.c',
  'press.c',
  'proof.c',
  'setup-sheet.c',
  'surface.c',
)
needs = [floors['analysis'], floors['draw'], gio]
