test_support = declare_dependency(
  link_with: static_library(
    'test-support',
    'copies.c',
    'desk.c',
    'editor.c',
    'fixture.c',
    'free-game.c',
    'played.c',
    'random-map.c',
    'table.c',
    'workbench.c',
    include_directories: include_directories('..'),
    dependencies: libraries,
  ),
  include_directories: include_directories('..'),
  dependencies: libraries,
  # Every change links all the tests again, which takes the usual linker four times as long.
  link_args: cc.first_supported_link_argument('-fuse-ld=gold', '-fuse-ld=lld'),
)

cli_session = executable(
  'cli-session',
  'cli-session.c',
  objects: cli.extract_all_objects(recursive: false),
  dependencies: libraries,
  link_args: '-Wl,--wrap=main',
)
test_env.set('SANDTABLE_CLI_SESSION', cli_session.full_path())
