foreach name : ['editing', 'odds', 'referee']
  program = executable('bench-' + name, 'bench-@0@.c'.format(name), 'timing.c', dependencies: test_support)
  benchmark(name, program, depends: cli, env: test_env, timeout: 300, verbose: true)
endforeach
