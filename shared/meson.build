shared_sources = files(
  'base/binary.c',
  'base/error.c',
  'base/json.c',
  'base/maths.c',
  'base/number.c',
  'base/problems.c',
  'formats/actor.c',
  'formats/baked-light.c',
  'formats/clip.c',
  'formats/dds.c',
  'formats/environment-settings.c',
  'formats/environment.c',
  'formats/image.c',
  'formats/map-terrain.c',
  'formats/map.c',
  'formats/material.c',
  'formats/mesh.c',
  'formats/pmd.c',
  'formats/pmp.c',
  'formats/png.c',
  'formats/sound.c',
  'formats/terrain-type.c',
  'formats/variation.c',
  'schema/description.c',
  'schema/param.c',
  'schema/templates.c',
  'terrain/blend.c',
  'terrain/coats.c',
  'terrain/surface.c',
  'terrain/terrain.c',
  'terrain/tessellation.c',
  'vfs/mod.c',
  'vfs/path.c',
  'vfs/stack.c',
  'vfs/vfs.c',
  'vfs/zip.c',
  'xml/xml-edit.c',
  'xml/xml-encoding.c',
  'xml/xml-parse.c',
  'xml/xml-write.c',
  'xml/xml.c',
)

shared_libraries = [
  cc.find_library('m'),
  dependency('glib-2.0', version: '>= 2.74'),
  dependency('json-glib-1.0'),
  dependency('cglm', include_type: 'system'),
]

shared_private_libraries = [
  dependency('libxml-2.0'),
  dependency('libpng'),
  dependency('stb'),
  dependency('vorbisfile'),
  dependency('zlib'),
]

source_root = include_directories('..')

shared_dep = declare_dependency(
  link_with: static_library('kiln-shared', shared_sources,
    include_directories: source_root,
    dependencies: [shared_libraries, shared_private_libraries],
  ),
  include_directories: source_root,
  dependencies: shared_libraries,
)
