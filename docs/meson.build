manual_resources = gnome.compile_resources(
  'st-manual-resources',
  'manual.gresource.xml',
  source_dir: meson.project_source_root(),
  c_name: 'st_manual',
)

manual_folder = datadir / 'doc' / 'sandtable'
install_data('../README.md', install_dir: manual_folder)
install_subdir(
  meson.current_source_dir(),
  exclude_files: ['meson.build', 'manual.gresource.xml'],
  install_dir: manual_folder,
)
