sources = files(
  'artillery-tool.c',
  'calibrate-tool.c',
  'entry-tool.c',
  'handles.c',
  'measurements.c',
  'measuring.c',
  'picking.c',
  'place-tool.c',
  'ruler-tool.c',
  'select-tool.c',
  'setup-tool.c',
  'shading.c',
  'shape-tool.c',
  'sight-tool.c',
  'tool.c',
  'unit-rings.c',
)
needs = [floors['draw'], floors['measure'], floors['session']]
