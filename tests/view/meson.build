programs = [
  'card-secrets',
  'goal-secrets',
  'view',
]
