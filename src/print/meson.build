sources = files(
  'flow-table.c',
  'flow.c',
  'margins.c',
  'picture.c',
  'png.c',
  'press.c',
  'proof.c',
  'setup-sheet.c',
  'surface.c',
)
needs = [isal, floors['analysis'], floors['draw'], gio]
