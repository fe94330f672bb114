sources = files(
  'annotation-words.c',
  'counter-words.c',
  'effect-words.c',
  'goal-words.c',
  'marker-words.c',
  'narration.c',
  'rule-words.c',
  'setup-words.c',
  'take-back-words.c',
)
needs = [floors['model']]
