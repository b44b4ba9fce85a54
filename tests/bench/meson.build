bench_paths_sources = files('a-star.c', 'bench-paths.c', 'moving-ai.c')

executable('bench-nav', 'bench-nav.c', dependencies: runtime_dep)
executable('bench-scene', 'bench-scene.c', dependencies: runtime_dep)
executable('bench-editing', 'bench-editing.c', dependencies: editor_dep)
executable('bench-assets', 'bench-assets.c', dependencies: editor_dep)
executable('bench-live', 'bench-live.c', dependencies: editor_dep)
