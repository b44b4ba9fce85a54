#include "runtime/render/portrait.h"

enum {
  SITTER = 1
};

KilnScene *kiln_portrait_scene_new(KilnWorld *world, KilnSceneDesc desc, const char *name)
{
  desc.environment = kiln_environment_default();
  desc.shows_markers = TRUE;
  KilnScene *scene = kiln_scene_new(&desc);

  /* Facing south, the model has its own axes. */
  KilnPlacement placement = {.id = SITTER, .name = "", .template_name = name, .player = 1, .yaw = G_PI};
  g_autoptr(KilnOutput) output = kiln_output_new();
  kiln_world_spawn(world, NULL, &placement);
  kiln_world_publish(world, output);
  kiln_world_destroy(world, SITTER);
  kiln_scene_apply(scene, output, 0, 0);
  return scene;
}

gboolean kiln_portrait_aim(KilnScene *scene, KilnView *view)
{
  view->camera = (KilnCamera){.eye = kiln_vec3(0, 1, -4), .yaw = 0.55f, .pitch = 0.42f};
  KilnWhereabouts whereabouts;
  if (!kiln_scene_locate(scene, SITTER, 0, &whereabouts))
    return TRUE;
  if (kiln_box_is_empty(whereabouts.bounds))
    return FALSE;

  /* Foundations reach far below the ground, and would push the rest out of the middle. */
  KilnBox shown = whereabouts.bounds;
  shown.min.y = fminf(fmaxf(shown.min.y, 0), shown.max.y);
  float radius = fmaxf(0.9f * kiln_box_radius(shown), 0.05f) * fmaxf(view->height / view->width, 1);
  kiln_camera_frame(&view->camera, glms_vec3_add(whereabouts.position, kiln_box_centre(shown)), radius);
  return TRUE;
}
