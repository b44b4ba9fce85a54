#include "runtime/render/inspection.h"

#include "runtime/render/scene-private.h"

gboolean kiln_scene_inspect(KilnScene *scene, KilnEntityId id, double now, KilnInspection *inspection)
{
  KilnInstance *instance = g_hash_table_lookup(scene->instances, GUINT_TO_POINTER(id));
  if (instance == NULL || !kiln_instance_prepare(scene, instance, now))
    return FALSE;
  KilnWhereabouts whereabouts = kiln_instance_locate(scene, instance, now);
  *inspection = (KilnInspection){instance->model, kiln_instance_get_transform(scene, instance, &whereabouts),
                                 kiln_instance_get_clock(instance, now)};
  return TRUE;
}

void kiln_scene_start_at_zero(KilnScene *scene, KilnEntityId id)
{
  KilnInstance *instance = g_hash_table_lookup(scene->instances, GUINT_TO_POINTER(id));
  g_return_if_fail(instance != NULL);
  instance->birth = instance->animation_start = instance->wanted_start = 0;
  kiln_instance_prepare(scene, instance, 0);
  instance->wanted->is_timed = TRUE;
}

void kiln_scene_focus_shadows(KilnScene *scene, vec3s centre, float radius)
{
  scene->shadow_focus = glms_vec4(centre, radius);
  scene->revision++;
}
