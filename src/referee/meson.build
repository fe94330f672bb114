sources = files(
  'logged-dice.c',
  'referee.c',
  'verdict-effects.c',
  'verdict-markers.c',
  'verdict-procedure.c',
  'verdict-score.c',
  'verdict-unrolled.c',
  'verdict.c',
  'working.c',
)
needs = [floors['rules']]
