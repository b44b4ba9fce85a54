runtime_sources += files(
  'area.c',
  'bit-grid.c',
  'footing.c',
  'frontier.c',
  'lines.c',
  'nav.c',
  'nearest.c',
  'obstacles.c',
  'passability.c',
  'pathfinder.c',
  'regions.c',
  'search.c',
)
