scripts = [
  'accessibility',
  'choosers',
  'consent',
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
  'popovers',
  'print',
  'record',
  'replay',
  'review',
  'saving',
  'share',
  'source',
  'spreadsheets',
  'tabs',
  'wayland',
]

census = shared_module(
  'census',
  'census.c',
  dependencies: [dependency('gobject-2.0', include_type: 'system'), dependency('dl')],
)
test_env.set('SANDTABLE_CENSUS', census.full_path())

toolkit = dependency('gtk4', include_type: 'system')
true_bounds = shared_module('true-bounds', 'true-bounds.c', dependencies: [toolkit, dependency('dl')])
if toolkit.version().version_compare('>= 4.10')
  test_env.set('SANDTABLE_PRELOAD', true_bounds.full_path())
endif

# Larger than the window: see docs/architecture.md.
monkey_screen = ['--screen', '1920x1080']
on_desktop = find_program('on-desktop.sh')
foreach name : scripts
  test(
    name,
    on_desktop,
    args: [name == 'monkey' ? monkey_screen : [], python.full_path(), files('test_@0@.py'.format(name))],
    depends: [app, census, cli, true_bounds],
    suite: name == 'monkey' ? ['app', 'monkey'] : 'app',
    env: test_env,
    protocol: 'tap',
    timeout: name == 'monkey' ? 2400 : 900,
  )
endforeach
