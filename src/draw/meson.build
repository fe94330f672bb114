sources = files(
  'callout.c',
  'counter-face.c',
  'counters.c',
  'furniture.c',
  'grid-lines.c',
  'lettering.c',
  'map-marks.c',
  'overlay.c',
  'pen.c',
  'raster.c',
  'scene.c',
  'symbols.c',
  'terrain-areas.c',
  'terrain-lines.c',
  'terrain-plan.c',
  'terrain.c',
)
needs = [floors['model'], gdk_pixbuf, gio, pangocairo]
