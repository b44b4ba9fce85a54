# With -Dfuzz=true it is a libFuzzer program. Otherwise it runs the files that it is given, once each.
executable('kiln-fuzz', 'main.c', 'files.c', 'games.c', 'stories.c', get_option('fuzz') ? [] : 'replay.c',
  c_args: '-DKILN_SOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
  dependencies: [editor_dep, lua_dep],
  link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
)
