programs = [
  'action-secrets',
  'card-secrets',
  'goal-secrets',
  'view',
]
