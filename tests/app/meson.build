scripts = [
  'drafts',
  'editor',
  'forces',
  'map',
  'measure',
  'replay',
  'source',
]

foreach name : scripts
  test(
    name,
    find_program('on-desktop.sh'),
    args: [python.full_path(), files('test_@0@.py'.format(name))],
    depends: [app, cli],
    suite: 'app',
    env: test_env,
    protocol: 'tap',
    is_parallel: false,
    timeout: 900,
  )
endforeach
