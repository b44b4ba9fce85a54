#include "runtime/render/portrait.h"

#include "shared/formats/prefab.h"

/* A prefab's members count on from it. */
enum {
  FIRST_SITTER = 1
};

KilnScene *kiln_portrait_scene_new(KilnWorld *world, KilnSceneDesc desc, const char *name)
{
  desc.environment = kiln_environment_default();
  desc.shows_markers = TRUE;
  KilnScene *scene = kiln_scene_new(&desc);

  g_autoptr(KilnXml) prefab =
      g_str_has_prefix(name, KILN_PREFAB_PREFIX) ? kiln_prefab_load(desc.vfs, name, NULL) : NULL;
  g_autoptr(GArray) sitters =
      prefab != NULL ? kiln_prefab_list_placements(prefab) : g_array_new(FALSE, FALSE, sizeof(KilnPlacement));

  /* Facing south, the model has its own axes. */
  if (prefab == NULL)
    g_array_append_vals(sitters,
                        &(KilnPlacement){.name = "", .template_name = name, .player = 1, .yaw = G_PI}, 1);
  for (guint i = 0; i < sitters->len; i++) {
    KilnPlacement *sitter = &g_array_index(sitters, KilnPlacement, i);
    sitter->id = FIRST_SITTER + i;
    kiln_world_spawn(world, prefab, sitter);
  }
  g_autoptr(KilnOutput) output = kiln_output_new();
  kiln_world_publish(world, output);
  for (guint i = 0; i < sitters->len; i++)
    kiln_world_destroy(world, FIRST_SITTER + i);
  kiln_scene_apply(scene, output, 0, 0);
  return scene;
}

gboolean kiln_portrait_aim(KilnScene *scene, KilnView *view)
{
  view->camera = (KilnCamera){.eye = kiln_vec3(0, 1, -4), .yaw = 0.55f, .pitch = 0.42f};
  KilnWhereabouts whereabouts;
  KilnBox shown = kiln_box_empty();
  for (KilnEntityId id = FIRST_SITTER; kiln_scene_locate(scene, id, 0, &whereabouts); id++) {
    KilnBox own = whereabouts.bounds;
    if (kiln_box_is_empty(own))
      return FALSE;

    /* Foundations reach far below the ground, and would push the rest out of the middle. */
    own.min.y = fminf(fmaxf(own.min.y, 0), own.max.y);
    shown = kiln_box_add_box(shown, own, glms_translate_make(whereabouts.position));
  }
  if (kiln_box_is_empty(shown))
    return TRUE;

  float radius = fmaxf(0.9f * kiln_box_radius(shown), 0.05f) * fmaxf(view->height / view->width, 1);
  kiln_camera_frame(&view->camera, kiln_box_centre(shown), radius);
  return TRUE;
}
