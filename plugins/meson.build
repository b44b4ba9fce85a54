importer_sources = files(
  'model-import/actor.c',
  'model-import/clips.c',
  'model-import/geometry.c',
  'model-import/main.c',
  'model-import/motions.c',
  'model-import/placement.c',
  'model-import/pyrogenesis.c',
  'model-import/rig.c',
  'model-import/scene.c',
  'model-import/sound.c',
  'model-import/sources.c',
  'model-import/surface.c',
)

importer_libraries = [
  dependency('assimp', include_type: 'system'),
  dependency('vorbisenc'),
  dependency('vorbis'),
  dependency('ogg'),
]

# A native plugin sees the public header, and nothing else of Kiln's.
plugin_dep = declare_dependency(include_directories: include_directories('../include'))

native_plugins = {
  'erosion': [files('erosion/plugin.c', 'erosion/rain.c'), cc.find_library('m')],
  'model-import': [files('model-import/plugin.c'), dependency('glib-2.0')],
}
foreach name, parts : native_plugins
  shared_module(name, parts[0],
    name_prefix: '',
    name_suffix: host_machine.system() == 'windows' ? 'dll' : 'so',
    dependencies: [plugin_dep, parts[1]],
    gnu_symbol_visibility: 'hidden',
    install: true,
    install_dir: kiln_libdir / 'plugins',
  )
  install_data(name / 'plugin.json', install_dir: kiln_datadir / 'plugins' / name)
endforeach

lua_plugins = ['paint-rules', 'tiled']
foreach name : lua_plugins
  install_subdir(name, install_dir: kiln_datadir / 'plugins')
endforeach

install_headers('../include/kiln-plugin.h')
import('pkgconfig').generate(
  name: 'kiln-plugin',
  description: 'The header for native plugins of the Kiln game editor',
  install_dir: get_option('datadir') / 'pkgconfig',
  variables: {'plugindir': '${prefix}' / kiln_datadir / 'plugins'},
)
