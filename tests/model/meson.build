programs = [
  'replay',
  'snapping',
  'view',
]
