runtime_sources += files(
  'controller.c',
  'facets.c',
  'footing.c',
  'ground.c',
  'search.c',
  'shape.c',
  'shapes.c',
  'slide.c',
  'solid.c',
)
