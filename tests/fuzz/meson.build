fuzz_targets = static_library(
  'fuzz-targets',
  'documents.c',
  'expressions.c',
  'ground.c',
  'mutate-document.c',
  'mutate-text.c',
  'odds.c',
  'results.c',
  'setup-text.c',
  'targets.c',
  'typed.c',
  include_directories: include_directories('..'),
  dependencies: libraries,
)
fuzzing = {
  'link_with': fuzz_targets,
  'include_directories': include_directories('..'),
  'dependencies': libraries,
}

test(
  'properties',
  executable('test-properties', 'test-properties.c', kwargs: fuzzing),
  suite: 'fuzz',
  priority: 2,
  env: test_env,
  protocol: 'tap',
  timeout: 600,
)

# Only build-aux/fuzz asks for it, with clang.
executable(
  'fuzzer',
  'libfuzzer.c',
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
  kwargs: fuzzing,
)
