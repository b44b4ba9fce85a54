runtime_sources = files(
  'audio/audio.c',
  'base/builtin.c',
  'base/exact.c',
  'base/hash.c',
  'base/stream.c',
  'components/native.c',
  'components/ownership.c',
  'components/position.c',
  'components/unit-motion.c',
  'components/visual-actor.c',
  'game/game.c',
  'game/level.c',
  'game/options.c',
  'game/simulator.c',
  'gl/ground.c',
  'gl/offscreen.c',
  'gl/passes.c',
  'gl/programs.c',
  'gl/renderer.c',
  'gl/targets.c',
  'gl/uploads.c',
  'input/navigator.c',
  'render/assets.c',
  'render/draw-list.c',
  'render/model.c',
  'render/overlay.c',
  'render/placeholders.c',
  'render/portrait.c',
  'render/scene-build.c',
  'render/scene.c',
  'render/view.c',
  'script/api.c',
  'script/data.c',
  'script/describe.c',
  'script/library.c',
  'script/modules.c',
  'script/plain.c',
  'script/sandbox.c',
  'script/scripts.c',
  'sim/entities.c',
  'sim/hash.c',
  'sim/output.c',
  'sim/world.c',
)
subdir('mapgen')

subdir('nav')
subdir('physics')

runtime_resources = gnome.compile_resources('runtime-resources', '../data/runtime.gresource.xml',
  source_dir: '../data',
  c_name: 'kiln_runtime',
)

runtime_libraries = [
  dependency('lua5.4', 'lua-5.4', 'lua', version: '>= 5.4'),
  dependency('epoxy'),
  dependency('openal'),
  dependency('libxxhash').partial_dependency(compile_args: true),
]

runtime_dep = declare_dependency(
  link_with: static_library('kiln-runtime', runtime_sources, runtime_resources,
    dependencies: [shared_dep, runtime_libraries],
  ),
  dependencies: shared_dep,
)

player_sources = files('player/main.c', 'player/window.c')
