test_support = declare_dependency(
  link_with: static_library(
    'test-support',
    'fixture.c',
    'played.c',
    'table.c',
    include_directories: include_directories('..'),
    dependencies: libraries,
  ),
  include_directories: include_directories('..'),
  dependencies: libraries,
)
