sources = files(
  'document.c',
  'game-elements.c',
  'game.c',
  'grid.c',
  'inheritance.c',
  'node.c',
  'position.c',
  'replay.c',
  'rules-elements.c',
  'ruleset.c',
  'scenario-elements.c',
  'scenario.c',
  'table-sizes.c',
  'value-advice.c',
  'value-text.c',
  'value.c',
)
needs = [floors['base']]
