configure_file(
  output: 'config.h',
  configuration: {
    'APP_ID': '"@0@"'.format(app_id),
    'BINDIR': '"@0@"'.format(get_option('bindir')),
    'DATADIR': '"@0@"'.format(datadir),
    'GETTEXT_PACKAGE': '"sandtable"',
    'LOCALEDIR': '"@0@"'.format(get_option('localedir')),
    'PREFIX': '"@0@"'.format(get_option('prefix')),
    'PACKAGE_VERSION': '"@0@"'.format(meson.project_version()),
  },
)

# Each folder is a library. Its meson.build sets `sources`, and `needs` from the floors below it.
floors = {}
excuses = []
fixed_address = []
if get_option('b_sanitize').contains('address')
  excuses = static_library('excuses', meson.project_source_root() / 'tests/support/library-leaks.c')
  # The tests start thousands of processes, and each would relocate all the sanitizers' records.
  fixed_address = cc.get_supported_link_arguments('-no-pie')
endif
source_root = include_directories('.')
foreach folder : [
  'base',
  'model',
  'view',
  'words',
  'io',
  'procedures',
  'rules',
  'draw',
  'edit',
  'checks',
  'referee',
  'measure',
  'player',
  'import',
  'record',
  'review',
  'playtest',
  'lab',
  'print',
  'session',
  'export',
  'tools',
]
  subdir(folder)
  floors += {
    folder: declare_dependency(
      link_with: static_library(
        folder,
        sources,
        include_directories: [source_root, include_directories('../data')],
        dependencies: needs,
      ),
      link_whole: excuses,
      link_args: fixed_address,
      include_directories: source_root,
      dependencies: needs,
    ),
  }
endforeach

libraries = [floors['export'], floors['import'], floors['lab'], floors['record'], floors['tools']]

subdir('cli')
if get_option('window')
  subdir('app')
endif
