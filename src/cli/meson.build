sources = files(
  'audit.c',
  'command.c',
  'format.c',
  'import.c',
  'input.c',
  'json.c',
  'main.c',
  'meter.c',
  'odds.c',
  'output.c',
  'play.c',
  'players.c',
  'playtest-text.c',
  'playtest.c',
  'render.c',
  'schema.c',
  'sheets.c',
  'state.c',
  'validate.c',
)

cli = executable(
  'sandtable-cli',
  sources,
  dependencies: [floors['analysis'], floors['import'], floors['io'], floors['print']],
  install: true,
)
