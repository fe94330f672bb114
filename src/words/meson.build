sources = files(
  'counter-words.c',
  'narration.c',
  'rule-words.c',
)
needs = [floors['model']]
