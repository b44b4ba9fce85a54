importer_sources = files(
  'model-import/geometry.c',
  'model-import/main.c',
  'model-import/rig.c',
  'model-import/sources.c',
  'model-import/surface.c',
)

importer_libraries = [dependency('assimp', include_type: 'system')]
