programs = [
  'copies',
  'opening',
  'painting',
  'playtests',
]

thread_env = test_env
thread_support = ['together.c']
wraps = []
if get_option('b_sanitize') == 'thread'
  races = meson.current_source_dir() / 'races.supp'
  thread_env.set('TSAN_OPTIONS', 'exitcode=99:halt_on_error=1:suppressions="@0@"'.format(races))
  thread_support += 'glib-annotations.c'
  foreach name : [
    'g_array_append_vals',
    'g_array_set_size',
    'g_atomic_rc_box_release_full',
    'g_cond_wait',
    'g_free',
    'g_hash_table_add',
    'g_hash_table_contains',
    'g_hash_table_insert',
    'g_hash_table_lookup',
    'g_hash_table_remove',
    'g_mutex_lock',
    'g_mutex_unlock',
    'g_once_impl',
    'g_once_init_enter',
    'g_once_init_leave',
    'g_ptr_array_add',
    'g_rec_mutex_lock',
    'g_rec_mutex_unlock',
  ]
    wraps += '-Wl,--wrap=' + name
  endforeach
endif

files_by_name = wraps.length() > 0 ? {'planted-races': 'planted-races.c'} : {}
foreach name : programs
  files_by_name += {name: 'test-@0@.c'.format(name)}
endforeach

thread_tests = []
foreach name, file : files_by_name
  program = executable(
    'test-threads-' + name,
    file,
    thread_support,
    dependencies: test_support,
    link_args: wraps,
  )
  test(name, program, suite: 'threads', env: thread_env, protocol: 'tap', timeout: 600)
  thread_tests += program
endforeach
alias_target('thread-tests', thread_tests)
