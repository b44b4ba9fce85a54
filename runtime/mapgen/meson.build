runtime_sources += files(
  'arguments.c',
  'distance.c',
  'field-api.c',
  'grid.c',
  'map-api.c',
  'mapgen.c',
  'noise.c',
  'output.c',
  'spots.c',
  'tile-api.c',
)
