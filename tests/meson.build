# The distribution's own Python is the one that has the AT-SPI bindings.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

test_env = environment()
test_env.set('G_TEST_SRCDIR', meson.project_source_root())
test_env.set('G_TEST_BUILDDIR', meson.project_build_root())
test_env.set('G_DEBUG', 'fatal-warnings')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('PYTHONDONTWRITEBYTECODE', '1')
test_env.set('PYTHONPATH', meson.current_source_dir() / 'support', meson.current_source_dir() / 'app')
test_env.set('SANDTABLE_CLI', cli.full_path())

if get_option('b_sanitize') != 'none'
  # The usual status, 1, is what the programs give for bad input, so a test might accept it.
  # A fatal warning is a trap, for which the stack is shown too.
  # Memory that is given back to the system in mid-test only has to be fetched again.
  test_env.set(
    'ASAN_OPTIONS',
    'exitcode=99:handle_abort=1:handle_sigtrap=1:allocator_release_to_os_interval_ms=-1',
  )
  test_env.set('UBSAN_OPTIONS', 'exitcode=99:halt_on_error=1:print_stacktrace=1')
endif

subdir('support')

# These start first, so that none is left to run alone at the end.
slow = ['docs', 'limits', 'secrets', 'share', 'sheets', 'tells', 'web_pages']

# Each folder's meson.build lists C tests in `programs` ("view" is test-view.c) and Python tests in
# `scripts` ("state" is test_state.py).
foreach folder : [
  'base',
  'model',
  'view',
  'procedures',
  'rules',
  'io',
  'edit',
  'draw',
  'checks',
  'referee',
  'measure',
  'player',
  'record',
  'review',
  'playtest',
  'lab',
  'import',
  'print',
  'session',
  'tools',
  'cli',
  'project',
]
  programs = []
  scripts = []
  subdir(folder)
  settings = {'depends': [cli, cli_session], 'env': test_env, 'protocol': 'tap', 'timeout': 600}
  foreach name : programs
    program = executable(
      'test-@0@-@1@'.format(folder, name),
      folder / 'test-@0@.c'.format(name),
      dependencies: test_support,
    )
    test(name, program, suite: folder, kwargs: settings)
  endforeach
  foreach name : scripts
    test(
      name,
      python,
      args: files(folder / 'test_@0@.py'.format(name)),
      suite: name == 'playtest_manual' ? 'long-playtests' : folder,
      priority: name in slow ? 2 : 0,
      kwargs: settings,
    )
  endforeach
endforeach

subdir('threads')
if get_option('window')
  test_env.set('SANDTABLE', app.full_path())
  subdir('app')
  subdir('packaging')
  add_test_setup('usual', exclude_suites: ['packaging', 'stories'], is_default: true)
  add_test_setup('quick', exclude_suites: ['packaging', 'app', 'long-playtests'])
endif
subdir('fuzz')
subdir('benchmarks')
