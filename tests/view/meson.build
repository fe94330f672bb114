programs = [
  'action-secrets',
  'card-secrets',
  'draw-secrets',
  'goal-secrets',
  'setup-secrets',
  'step-secrets',
  'view',
]
