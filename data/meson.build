data_resources = gnome.compile_resources(
  'st-data-resources',
  'data.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'st_data',
)

# The programs use the copies compiled in. These are for other editors, and to start from.
foreach folder : ['examples', 'ideas', 'rules', '../schemas']
  install_subdir(folder, install_dir: datadir / 'sandtable')
endforeach

if get_option('window')
  subdir('desktop')
endif
