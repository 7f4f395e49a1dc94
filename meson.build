project(
  'wolfling',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')

add_project_arguments(
  # A fused multiply-add would give scripts different reals on different processors.
  '-ffp-contract=off',
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    # Rows of tables leave out the fields that they do not need.
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

root = include_directories('.')

subdir('engine')
subdir('script')
subdir('tools')
if get_option('tests')
  subdir('tests')
endif

doc_dir = get_option('datadir') / 'doc' / 'wolfling'
install_data('CHANGELOG.md', 'LICENSE', 'README.md', 'README.ja.md', install_dir: doc_dir)
install_subdir('docs', install_dir: doc_dir)
install_subdir('games', install_dir: doc_dir)
