/* What stands still on a map when its game starts: the ground, meshes and lamps. */
#pragma once
#include "runtime/game/level.h"

typedef struct {
  KilnEntityId entity;
  guint number; /* In its model. */
  const KilnMesh *mesh;
  mat4s transform;
  KilnAsset *cut_out; /* The texture whose alpha lets light through, or NULL. */
  gboolean is_two_sided;
  gboolean is_animated; /* It hides the sky in its rest pose, and is not baked itself. */
  gboolean casts_shadow;
} KilnSceneryPart;

typedef struct {
  vec3s position, power;
  float range;
  KilnEntityId housing; /* An entity that does not shade it, or 0. */
} KilnLamp;

typedef struct {
  const KilnTerrain *terrain;
  GArray *parts; /* KilnSceneryPart, by entity and then by number. */
  GArray *lamps; /* KilnLamp. */

  /* These own what the members above point to. */
  KilnLevel *level;
  KilnAssets *assets;
  KilnScene *scene;
} KilnScenery;

/* May run on any thread. */
KilnScenery *kiln_scenery_load(KilnVfs *vfs, const char *map_path, KilnProblems *problems, GError **error);
void kiln_scenery_free(KilnScenery *scenery);

/* Changes when a bake of it would. */
guint64 kiln_scenery_get_fingerprint(const KilnScenery *scenery);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnScenery, kiln_scenery_free)
