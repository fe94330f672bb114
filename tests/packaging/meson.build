# Each way of installing builds the programs again, so these run only when asked for.
foreach name : ['installs', 'desktop_files']
  test(
    name,
    on_desktop,
    args: [python.full_path(), files('test_@0@.py'.format(name))],
    depends: [app, cli],
    suite: 'packaging',
    env: test_env,
    protocol: 'tap',
    timeout: 2400,
  )
endforeach
