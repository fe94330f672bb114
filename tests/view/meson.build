programs = [
  'action-secrets',
  'card-secrets',
  'draw-secrets',
  'goal-secrets',
  'view',
]
