/* What a scene holds, for a minimap. */
#pragma once
#include "runtime/render/scene.h"

/* Visits each visual that has an actor, and that the fog of war does not hide. In no order. */
void kiln_scene_visit_seen(const KilnScene *scene, void (*visit)(gpointer data, const KilnVisual *visual),
                           gpointer data);
const KilnFog *kiln_scene_get_fog(const KilnScene *scene);
const KilnSceneDesc *kiln_scene_get_desc(const KilnScene *scene);
