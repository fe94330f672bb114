i18n.gettext('sandtable', preset: 'glib', data_dirs: meson.current_source_dir())
