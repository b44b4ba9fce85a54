project('kiln', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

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
  install: true,
)
if not get_option('editor')
  subdir_done()
endif

# What a Linux export runs when there is no kit: the same player, looking for its libraries beside itself. A
# graphics driver must get the system's own version of any library that both use, hence the order. The older
# kind of search path is the one that also holds for what those libraries need.
if host_machine.system() == 'linux'
  search_path = ['$ORIGIN/lib']
  multiarch = run_command(cc.cmd_array(), '-print-multiarch', check: false).stdout().strip()
  if multiarch != ''
    search_path += '/usr/lib' / multiarch
  endif
  search_path += ['/usr/lib64', '/usr/lib', '$ORIGIN/lib/fallback']
  executable('kiln-export-player',
    objects: player.extract_all_objects(recursive: false),
    dependencies: [runtime_dep, dependency('sdl2')],
    link_args: ['-s', '-Wl,--disable-new-dtags'],
    build_rpath: ':'.join(search_path),
    install_rpath: ':'.join(search_path),
    install: true,
    install_dir: kiln_libdir,
  )
endif

subdir('data/licences')
subdir('editor')
subdir('plugins')
subdir('tests')

# The programs lie side by side, which is how the editor finds the other two.
kiln = executable('kiln', kiln_sources, kiln_resources,
  dependencies: [editor_dep, pads_dep, kiln_libraries],
  install: true,
)
importer = executable('kiln-import-model', importer_sources,
  dependencies: [shared_dep, importer_libraries],
  install: true,
  install_dir: kiln_libdir,
)

executable('bench-paths', bench_paths_sources, dependencies: runtime_dep)

subdir('po')
subdir('data/desktop')
install_subdir('templates', install_dir: kiln_datadir)
install_subdir('docs', install_dir: get_option('datadir') / 'doc/kiln', strip_directory: true)
install_data('LICENSE', install_dir: kiln_datadir)
