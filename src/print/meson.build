sources = files(
  'flow-table.c',
  'flow.c',
  'handout.c',
  'margins.c',
  'picture.c',
  'png.c',
  'press.c',
  'proof.c',
  'report/report-cover.c',
  'report/report-figures.c',
  'report/report-remarks.c',
  'report/report-turn.c',
  'report/report.c',
  'setup-sheet.c',
  'surface.c',
)
needs = [isal, floors['analysis'], floors['draw'], floors['io'], gio]
