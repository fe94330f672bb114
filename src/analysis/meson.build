sources = files(
  'computer-game.c',
  'logged-dice.c',
  'odds.c',
  'plain-player.c',
  'referee.c',
  'rings.c',
  'shell-fall.c',
  'verdict-effects.c',
  'verdict.c',
  'visibility.c',
  'working.c',
)
needs = [floors['rules']]
