programs = [
  'callout',
  'chart',
  'fine-brush',
  'label-space',
  'lettering',
  'map-marks',
  'motion',
  'raster',
  'terrain',
  'themes',
  'traces',
]
scripts = [
  'names',
]
