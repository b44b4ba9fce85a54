# Everything that works without a display.
editor_sources = files(
  'document/document.c',
  'document/history.c',
  'document/map-edit.c',
  'document/primitives.c',
  'project/check.c',
  'project/commit.c',
  'project/create.c',
  'project/import.c',
  'project/installation.c',
  'project/pack.c',
  'project/project.c',
  'project/recent.c',
  'tools/brush.c',
  'tools/paint-tool.c',
  'tools/place-tool.c',
  'tools/placement-fields.c',
  'tools/sculpt-tool.c',
  'tools/select-tool.c',
  'tools/selection.c',
  'tools/stage.c',
  'tools/start.c',
  'tools/subject.c',
  'tools/toolbox.c',
)

editor_dep = declare_dependency(
  link_with: static_library('kiln-editor', editor_sources,
    c_args: [
      '-DKILN_BUILD_FOLDER="@0@"'.format(meson.project_build_root()),
      '-DKILN_TEMPLATES_FOLDER="@0@"'.format(meson.project_source_root() / 'templates'),
    ],
    dependencies: [runtime_dep, dependency('libarchive')],
  ),
  dependencies: runtime_dep,
)

kiln_sources = files(
  'cli/cli.c',
  'cli/main.c',
  'cli/project-commands.c',
  'cli/render.c',
  'cli/show.c',
  'ui/actions.c',
  'ui/application.c',
  'ui/code-pane.c',
  'ui/component-chooser.c',
  'ui/dialogs.c',
  'ui/field-row.c',
  'ui/form.c',
  'ui/inspector.c',
  'ui/item.c',
  'ui/list-pane.c',
  'ui/map-page.c',
  'ui/palette.c',
  'ui/panes.c',
  'ui/play.c',
  'ui/probe.c',
  'ui/project-jobs.c',
  'ui/session.c',
  'ui/tabs.c',
  'ui/thumbnails.c',
  'ui/viewport-input.c',
  'ui/viewport.c',
  'ui/welcome.c',
  'ui/widgets.c',
  'ui/window.c',
  'ui/workspace.c',
)

kiln_resources = gnome.compile_resources('editor-resources', '../data/editor.gresource.xml',
  source_dir: '../data',
  c_name: 'kiln_editor',
)

kiln_libraries = [
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
  dependency('gtksourceview-5'),
  dependency('epoxy'),
  # Newer versions then neither warn of what replaced the old calls nor offer calls that 4.8 lacks.
  declare_dependency(compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ]),
]
