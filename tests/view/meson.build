programs = [
  'card-secrets',
  'view',
]
