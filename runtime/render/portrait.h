/* One actor on its own, for thumbnails and `kiln render`. */
#pragma once
#include "runtime/render/scene.h"
#include "runtime/sim/world.h"

/* A scene without terrain that holds what the template or prefab `name` looks like. `world` lends its
 * templates, and must be empty. */
KilnScene *kiln_portrait_scene_new(KilnWorld *world, KilnSceneDesc desc, const char *name);

/* Aims the camera at it, from the front and a little above. FALSE while its meshes are loading. */
gboolean kiln_portrait_aim(KilnScene *scene, KilnView *view);
