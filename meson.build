project('kiln', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
gnome = import('gnome')

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DKILN_VERSION="@0@"'.format(meson.project_version()),
  '-DG_LOG_DOMAIN="Kiln"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    # A fused multiply-add rounds differently, which would change the state hash between machines.
    '-ffp-contract=off',
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wformat=2',
  ),
  language: 'c',
)

# An installed Kiln finds these from its own place, so that it can be moved.
kiln_datadir = get_option('datadir') / 'kiln'
kiln_libdir = get_option('libdir') / 'kiln'
bin_to_prefix = ''
foreach level : get_option('bindir').split('/')
  bin_to_prefix = bin_to_prefix / '..'
endforeach

# Each layer sees the libraries of the layers below it and no others.
subdir('shared')
subdir('runtime')
player = executable('kiln-player', player_sources,
  dependencies: [runtime_dep, pads_dep],
  link_args: player_link_args,
  win_subsystem: 'windows',
)
if not get_option('editor')
  subdir_done()
endif

subdir('editor')
subdir('plugins')
subdir('tests')

# The programs lie side by side, which is how the editor finds the other two.
kiln = executable('kiln', kiln_sources, kiln_resources, dependencies: [editor_dep, pads_dep, kiln_libraries])
importer = executable('kiln-import-model', importer_sources, dependencies: [shared_dep, importer_libraries])

executable('bench-paths', bench_paths_sources, dependencies: runtime_dep)
