#include "editor/tools/selection.h"

#include "editor/tools/transform.h"
#include "runtime/water/rivers.h"
#include "shared/terrain/surface.h"

char *kiln_template_dup_title(const char *template_name)
{
  const char *bar = strrchr(template_name, '|');
  char *title = g_strdelimit(kiln_path_dup_stem(bar != NULL ? bar + 1 : template_name), "_", ' ');
  title[0] = g_ascii_toupper(title[0]);
  return title;
}

char *kiln_placement_dup_title(const KilnPlacement *placement)
{
  return *placement->name != '\0' ? g_strdup(placement->name)
                                  : kiln_template_dup_title(placement->template_name);
}

gboolean kiln_selection_is_shown(KilnToolbox *toolbox)
{
  return !kiln_toolbox_get_tool(toolbox)->hides_selection &&
         kiln_stage_get_last_selected(kiln_toolbox_get_stage(toolbox)) != 0;
}

void kiln_selection_delete(KilnStage *stage, const char *step_name)
{
  g_autoptr(GPtrArray) families = kiln_families_gather_movable(stage);
  KilnTransaction *transaction = kiln_history_begin(kiln_stage_get_project(stage)->history, step_name);
  for (guint i = 0; i < families->len; i++) {
    const GArray *family = families->pdata[i];
    for (guint n = 0; n < family->len; n++)
      kiln_transaction_remove(transaction, kiln_stage_get_map(stage),
                              g_array_index(family, KilnPlacement, n).node);
  }
  kiln_transaction_commit(transaction);
}

static KilnBox add_selected_rivers(KilnStage *stage, KilnBox box)
{
  const KilnTerrain *terrain = kiln_stage_get_map(stage)->terrain;
  g_autoptr(GArray) sources = kiln_world_list_water_sources(kiln_stage_get_world(stage));
  for (guint i = 0; i < sources->len; i++) {
    const KilnWaterSource *source = &g_array_index(sources, KilnWaterSource, i);
    for (guint n = 0; n < source->n_points && kiln_stage_is_selected(stage, source->id); n++) {
      KilnPoint at = source->points[n].at;
      box = kiln_box_add_point(
          box, kiln_vec3((float)at.x, (float)kiln_terrain_height_at(terrain, at.x, at.z), (float)at.z));
    }
  }
  return box;
}

void kiln_selection_frame(KilnStage *stage)
{
  const KilnTerrain *terrain = kiln_stage_get_map(stage)->terrain;
  const GArray *selection = kiln_stage_get_selection(stage);
  KilnBox box = kiln_box_empty();
  for (guint i = 0; i < selection->len; i++) {
    KilnWhereabouts whereabouts;
    if (kiln_scene_locate(kiln_stage_get_scene(stage), g_array_index(selection, KilnEntityId, i), 0,
                          &whereabouts))
      box = kiln_box_add_box(kiln_box_add_point(box, whereabouts.position), whereabouts.bounds,
                             glms_translate_make(whereabouts.position));
  }
  box = add_selected_rivers(stage, box);

  /* Some surroundings help the eye. */
  float radius = fmaxf(1.5f * kiln_box_radius(box), 4 * terrain->shape.tile_size);
  if (kiln_box_is_empty(box)) {
    box = kiln_terrain_bounds(terrain);
    radius = 0.7f * kiln_box_radius(box);
  }
  kiln_camera_frame(&kiln_stage_get_view(stage)->camera, kiln_box_centre(box), radius);
}
