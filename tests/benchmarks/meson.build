foreach name : ['odds', 'playtest', 'referee']
  program = executable('bench-' + name, 'bench-@0@.c'.format(name), 'timing.c', dependencies: test_support)
  benchmark(name, program, depends: cli, env: test_env, timeout: 300, verbose: true)
endforeach

foreach name : ['reading', 'render', 'scaling']
  script = files('bench_@0@.py'.format(name))
  benchmark(name, python, args: script, depends: cli, env: test_env, timeout: 600, verbose: true)
endforeach

foreach name : get_option('window') ? ['frames', 'start'] : []
  benchmark(
    name,
    on_desktop,
    args: ['--screen', '1920x1080', python.full_path(), files('bench_@0@.py'.format(name))],
    depends: app,
    env: test_env,
    timeout: 900,
    verbose: true,
  )
endforeach
