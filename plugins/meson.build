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
