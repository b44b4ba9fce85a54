/* What an editor of art needs of a scene that it has to itself. */
#pragma once
#include "runtime/render/model.h"
#include "runtime/render/scene.h"

typedef struct {
  const KilnModel *model; /* Lent by the scene. */
  mat4s transform;
  double clock; /* Seconds into its animation. */
} KilnInspection;

/* FALSE if the entity has no visual, or while its model is loading. */
gboolean kiln_scene_inspect(KilnScene *scene, KilnEntityId id, double now, KilnInspection *inspection);

/* The entity appears at 0 on the scene's clock. Its animation starts there too, whatever its seed. */
void kiln_scene_start_at_zero(KilnScene *scene, KilnEntityId id);

/* Shadows fall only within that sphere from now on, and are the sharper for it. */
void kiln_scene_focus_shadows(KilnScene *scene, vec3s centre, float radius);
