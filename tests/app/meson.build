scripts = [
  'accessibility',
  'corrections',
  'drafts',
  'editor',
  'forces',
  'ground',
  'help',
  'keyboard',
  'lab',
  'map',
  'measure',
  'players',
  'playtests',
  'print',
  'record',
  'replay',
  'review',
  'share',
  'source',
  'spreadsheets',
  'wayland',
]

on_desktop = find_program('on-desktop.sh')
foreach name : scripts
  test(
    name,
    on_desktop,
    args: [python.full_path(), files('test_@0@.py'.format(name))],
    depends: [app, cli],
    suite: 'app',
    env: test_env,
    protocol: 'tap',
    timeout: 900,
  )
endforeach
