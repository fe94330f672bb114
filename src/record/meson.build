sources = files(
  'agenda.c',
  'curtained-games.c',
  'dice-prompt-words.c',
  'dice-prompt.c',
  'new-game.c',
  'opponents.c',
  'order-titles.c',
  'orders.c',
  'recorder-input.c',
  'recorder.c',
  'result.c',
  'take-back.c',
  'verb-options.c',
)
needs = [floors['player'], floors['referee']]
