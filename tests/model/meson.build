programs = [
  'replay',
  'snapping',
]
