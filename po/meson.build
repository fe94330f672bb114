# This compiles the catalogues. build-aux/update-translations updates them and the template.
i18n.gettext('sandtable', preset: 'glib', data_dirs: meson.current_source_dir())
