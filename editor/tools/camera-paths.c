#include "editor/tools/camera-paths.h"

#include "editor/document/map-edit.h"
#include "editor/tools/shapes.h"
#include "shared/base/number.h"

KilnCameraPaths kiln_camera_paths_read(const KilnToolbox *toolbox)
{
  KilnCameraPaths paths = {kiln_map_read_camera_paths(kiln_stage_get_map(toolbox->stage)->xml, NULL)};
  paths.in_hand = kiln_camera_paths_find(paths.all, kiln_option_get_name(toolbox, &kiln_shapes_path));
  if (paths.in_hand == NULL && paths.all->len > 0)
    paths.in_hand = paths.all->pdata[0];
  return paths;
}

void kiln_camera_paths_clear(KilnCameraPaths *paths)
{
  g_clear_pointer(&paths->all, g_ptr_array_unref);
}

KilnNode kiln_camera_path_add(KilnTransaction *transaction, KilnToolbox *toolbox, const char *name)
{
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(toolbox);
  char free_name[32];
  for (int number = 1; name == NULL; number++) {
    g_snprintf(free_name, sizeof free_name, "Path%d", number);
    if (kiln_camera_paths_find(paths.all, free_name) == NULL)
      name = free_name;
  }

  /* Pyrogenesis wants the other attributes. */
  g_autofree char *source = g_markup_printf_escaped(
      "<Path name=\"%s\" timescale=\"1\" orientation=\"target\" mode=\"ease_inout\" style=\"default\"/>",
      name);
  KilnNode all =
      kiln_ensure_child(transaction, map, kiln_xml_root(map->xml), kiln_map_get_entities(map->xml), "Paths");
  kiln_option_set(toolbox, &kiln_shapes_path, (KilnValue){.text = name});
  return kiln_transaction_insert(transaction, map, all, 0, source, NULL);
}

KilnNode kiln_camera_path_add_node(KilnTransaction *transaction, KilnToolbox *toolbox, vec3s eye)
{
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(toolbox);
  const KilnCameraPath *path = paths.in_hand;
  double delay = 0;
  if (path != NULL && path->nodes->len > 0)
    delay = kiln_option_get(toolbox, &kiln_shapes_node_seconds).number * path->timescale;
  g_autofree char *source =
      g_strdup_printf("<Node deltatime=\"%s\"/>", kiln_number_format(round(100 * delay) / 100).text);
  KilnNode parent = path != NULL ? path->node : kiln_camera_path_add(transaction, toolbox, NULL);
  KilnNode node = kiln_transaction_insert(transaction, map, parent, 0, source, NULL);
  kiln_camera_node_set_point(transaction, map, node, "Position", eye);
  return node;
}

void kiln_camera_node_set_point(KilnTransaction *transaction, KilnDocument *map, KilnNode node,
                                const char *part, vec3s point)
{
  const char *const axes[] = {"x", "y", "z"};
  KilnNode element = kiln_ensure_child(transaction, map, node, 0, part);
  for (gsize i = 0; i < G_N_ELEMENTS(axes); i++)
    kiln_transaction_set_attribute(transaction, map, element, axes[i],
                                   kiln_number_format(kiln_round_to_centimetres(point.raw[i])).text);
}

void kiln_camera_path_remove_node(KilnTransaction *transaction, KilnDocument *map, const KilnCameraPath *path,
                                  guint number)
{
  const KilnPathNode *node = &g_array_index(path->nodes, KilnPathNode, number);
  if (number == 0 && path->nodes->len > 1)
    kiln_transaction_set_attribute(transaction, map, node[1].node, "deltatime", "0");
  kiln_transaction_remove(transaction, map, node->node);
}

gboolean kiln_camera_preview_seek(KilnToolbox *toolbox, double seconds)
{
  KilnShapesState *state = kiln_shapes_get_state(toolbox);
  KilnCamera *camera = &kiln_stage_get_view(toolbox->stage)->camera;
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(toolbox);
  if (!state->is_previewing)
    state->home = *camera;
  state->is_previewing = TRUE;
  if (paths.in_hand == NULL || !kiln_camera_path_get_camera(paths.in_hand, seconds, camera)) {
    kiln_camera_preview_stop(toolbox);
    return FALSE;
  }
  state->seconds = CLAMP(seconds, 0, kiln_camera_path_get_seconds(paths.in_hand));
  return TRUE;
}

void kiln_camera_preview_advance(KilnToolbox *toolbox, double seconds)
{
  const KilnShapesState *state = kiln_shapes_get_state(toolbox);
  double wanted = state->seconds + seconds;
  if (kiln_camera_preview_seek(toolbox, wanted) && state->seconds < wanted)
    kiln_camera_preview_stop(toolbox);
}

gboolean kiln_camera_preview_stop(KilnToolbox *toolbox)
{
  KilnShapesState *state = kiln_shapes_get_state(toolbox);
  if (!state->is_previewing)
    return FALSE;
  kiln_stage_get_view(toolbox->stage)->camera = state->home;
  state->is_previewing = state->is_playing = FALSE;
  state->seconds = 0;
  return TRUE;
}
