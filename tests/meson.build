subdir('bench')

unit_tests = executable('kiln-unit-tests',
  'unit/main.c',
  'unit/test-controller.c',
  'unit/test-corpus.c',
  'unit/test-editing.c',
  'unit/test-formats.c',
  'unit/test-nav-grid.c',
  'unit/test-nav.c',
  'unit/test-numbers.c',
  'unit/test-shapes.c',
  'unit/test-simulation.c',
  'unit/test-sweeps.c',
  'unit/test-tessellation.c',
  'unit/test-xml.c',
  c_args: '-DKILN_TESTS_FOLDER="@0@"'.format(meson.current_source_dir()),
  dependencies: editor_dep,
)
