# Without the checks on memory that slow a test down.
plain_env = test_env
plain_env.set('G_SLICE', '')
plain_env.set('MALLOC_PERTURB_', '0')

timers = {}
foreach name : ['advice', 'import', 'lab', 'odds', 'playtest', 'printing', 'referee', 'review']
  parts = ['bench-@0@.c'.format(name), 'long-game.c', 'timing.c']
  program = executable('bench-' + name, parts, dependencies: test_support)
  timers += {name: program}
  benchmark(name, program, depends: cli, env: plain_env, timeout: 300, verbose: true)
endforeach

foreach name : ['battles', 'expert', 'heights', 'limits', 'pages', 'reading', 'relief', 'render', 'scaling', 'web']
  script = [files('bench_@0@.py'.format(name)), name == 'reading' ? timers['review'] : []]
  benchmark(name, python, args: script, depends: cli, env: plain_env, timeout: 600, verbose: true)
endforeach

foreach name : get_option('window') ? ['frames', 'start', 'threads'] : []
  benchmark(
    name,
    on_desktop,
    args: ['--screen', '1920x1080', python.full_path(), files('bench_@0@.py'.format(name))],
    depends: app,
    env: plain_env,
    timeout: 900,
    verbose: true,
  )
endforeach

if get_option('window')
  benchmark(
    'scrolling',
    on_desktop,
    args: [python.full_path(), files('bench_scrolling.py'), timers['review']],
    depends: app,
    env: plain_env,
    timeout: 600,
    verbose: true,
  )
endif
