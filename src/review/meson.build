sources = files(
  'damage.c',
  'distribution.c',
  'game-charts.c',
  'game-index.c',
  'game-tables.c',
  'losses.c',
  'luck-words.c',
  'luck.c',
  'shell-damage.c',
  'statistics.c',
  'step-filter.c',
  'thrown-dice.c',
  'time-axis.c',
  'turn-times.c',
  'unit-history.c',
  'working-rows.c',
)
needs = [floors['draw'], floors['referee']]
