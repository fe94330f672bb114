sources = files(
  'aliases.c',
  'document.c',
  'game.c',
  'grid.c',
  'narration.c',
  'node.c',
  'position.c',
  'replay.c',
  'rule-words.c',
  'rules.c',
  'ruleset.c',
  'scenario.c',
  'table-sizes.c',
  'value-text.c',
  'value.c',
  'view.c',
)
needs = [floors['base']]
