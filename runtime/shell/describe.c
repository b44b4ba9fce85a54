/* What tests are told of a shell. */
#include "runtime/shell/shell-private.h"

static JsonArray *describe_camera(const KilnCamera *camera)
{
  const float values[] = {camera->eye.x, camera->eye.y, camera->eye.z, camera->yaw, camera->pitch};
  JsonArray *array = json_array_new();
  for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
    json_array_add_double_element(array, values[i]);
  return array;
}

static void describe_page(const KilnMode *mode, JsonArray *widgets)
{
  if (mode != NULL && mode->page != NULL)
    kiln_page_describe(mode->page, widgets);
}

JsonObject *kiln_shell_describe(KilnShell *shell)
{
  const KilnGui *gui = shell->gui;
  JsonArray *modes = json_array_new(), *widgets = json_array_new();
  for (guint i = 0; i < gui->modes->len; i++) {
    g_autofree char *name = kiln_path_dup_stem(((const KilnMode *)gui->modes->pdata[i])->path);
    json_array_add_string_element(modes, name);
  }
  describe_page(kiln_modes_get_top(shell), widgets);
  for (guint i = 0; i < gui->overlays->len; i++)
    describe_page(gui->overlays->pdata[i], widgets);

  JsonObject *report = json_object_new();
  json_object_set_array_member(report, "modes", modes);
  json_object_set_array_member(report, "widgets", widgets);
  json_object_set_boolean_member(report, "loading", shell->loading != KILN_LOADING_NOTHING);
  json_object_set_int_member(report, "pads", g_hash_table_size(shell->pads));
  json_object_set_string_member(report, "music", kiln_audio_get_music(shell->audio, NULL));
  if (shell->game == NULL)
    return report;
  json_object_set_string_member(report, "map", kiln_game_get_map_path(shell->game));
  json_object_set_array_member(report, "camera", describe_camera(&kiln_game_get_view(shell->game)->camera));
  return report;
}
