install_data(
  'sandtable-cli.bash',
  rename: 'sandtable-cli',
  install_dir: datadir / 'bash-completion' / 'completions',
)

if meson.can_run_host_binaries()
  custom_target(
    input: 'sandtable-cli.1.in',
    output: 'sandtable-cli.1',
    command: [find_program(meson.project_source_root() / 'build-aux/write-man-page'), '@INPUT@', cli],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
