data_resources = gnome.compile_resources(
  'st-data-resources',
  'data.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'st_data',
)
