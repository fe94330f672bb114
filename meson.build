project(
  'sandtable',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.sandtable.Sandtable'
datadir = get_option('datadir')
po_folder = meson.project_source_root() / 'po'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DG_LOG_DOMAIN="Sandtable"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    # Fused multiplication would round differently, and a seed must give one game everywhere.
    '-ffp-contract=off',
    # No result changes, but without these, loops of arithmetic cannot use vector instructions.
    '-fno-math-errno',
    '-fno-trapping-math',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wfloat-conversion',
    # Translated formats are checked by msgfmt, and callbacks take what GLib gives them.
    '-Wno-format-nonliteral',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)
if get_option('optimization') != '0'
  # Without these, no public function is inlined, and each call of a library jumps twice.
  add_project_arguments(
    cc.get_supported_arguments('-fno-semantic-interposition', '-fno-plt'),
    language: 'c',
  )
endif

maths = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', include_type: 'system')
gdk_pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
geos = dependency('geos', version: '>= 3.11', include_type: 'system')
giflib = cc.find_library('gif', has_headers: 'gif_lib.h')
gmodule = dependency('gmodule-no-export-2.0', include_type: 'system')
gmp = dependency('gmp', include_type: 'system')
json_glib = dependency('json-glib-1.0', include_type: 'system')
isal = dependency('libisal', include_type: 'system')
libarchive = dependency('libarchive', include_type: 'system')
libxml = dependency('libxml-2.0', version: '>= 2.9.14', include_type: 'system')
md4c = dependency('md4c', include_type: 'system')
pangocairo = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
uchardet = dependency('uchardet', include_type: 'system')

subdir('data')
subdir('docs')
subdir('src')
subdir('data/shell')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
