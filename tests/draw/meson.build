programs = [
  'callout',
  'chart',
  'fine-brush',
  'label-space',
  'lettering',
  'map-marks',
  'motion',
  'terrain',
  'traces',
]
scripts = [
  'names',
]
