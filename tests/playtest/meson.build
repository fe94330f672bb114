programs = [
  'estimate',
]
