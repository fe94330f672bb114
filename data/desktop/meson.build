i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_folder,
  install: true,
  install_dir: datadir / 'applications',
)
i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_folder,
  install: true,
  install_dir: datadir / 'metainfo',
)
i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_folder,
  data_dirs: po_folder,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
# For a program that runs from the build folder.
settings_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)

icons = datadir / 'icons' / 'hicolor'
install_data('../icons' / app_id + '.svg', install_dir: icons / 'scalable' / 'apps')
install_data('../icons' / app_id + '-symbolic.svg', install_dir: icons / 'symbolic' / 'apps')
install_man('sandtable.1')

gnome.post_install(glib_compile_schemas: true)
meson.add_install_script(meson.project_source_root() / 'build-aux' / 'refresh-desktop', datadir)
