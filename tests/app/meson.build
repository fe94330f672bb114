scripts = [
  'accessibility',
  'corrections',
  'drafts',
  'editor',
  'forces',
  'freeing',
  'ground',
  'help',
  'keyboard',
  'lab',
  'map',
  'measure',
  'monkey',
  'players',
  'playtests',
  'print',
  'record',
  'replay',
  'review',
  'saving',
  'share',
  'source',
  'spreadsheets',
  'wayland',
]

census = shared_module(
  'census',
  'census.c',
  dependencies: [dependency('gobject-2.0', include_type: 'system'), dependency('dl')],
)
test_env.set('SANDTABLE_CENSUS', census.full_path())

on_desktop = find_program('on-desktop.sh')
foreach name : scripts
  test(
    name,
    on_desktop,
    args: [python.full_path(), files('test_@0@.py'.format(name))],
    depends: [app, census, cli],
    suite: name == 'monkey' ? ['app', 'monkey'] : 'app',
    env: test_env,
    protocol: 'tap',
    timeout: name == 'monkey' ? 2400 : 900,
  )
endforeach
