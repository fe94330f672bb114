sources = files(
  'arrange.c',
  'concealing.c',
  'enclosure.c',
  'force-drops.c',
  'game-audit.c',
  'game-changes.c',
  'game-revisions.c',
  'game-session.c',
  'game-writing.c',
  'session.c',
  'setting-up.c',
  'tab-tags.c',
)
needs = [floors['checks'], floors['edit'], floors['io'], floors['record'], floors['review'], floors['view']]
