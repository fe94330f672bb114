under_test = [floors['analysis'], floors['edit'], floors['import'], floors['io'], floors['print']]
test_support = declare_dependency(
  link_with: static_library(
    'test-support',
    'fixture.c',
    'played.c',
    'table.c',
    include_directories: include_directories('..'),
    dependencies: under_test,
  ),
  include_directories: include_directories('..'),
  dependencies: under_test,
)
