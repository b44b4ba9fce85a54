#include "editor/ui/tab-memory.h"

#include "editor/project/preferences.h"

enum {
  N_CAMERA_NUMBERS = 6
};

/* A path may hold characters that the name of a group may not. */
static char *dup_group(KilnSession *session)
{
  const char *location = kiln_vfs_get_top(kiln_session_get_state(session)->project->vfs)->location;
  g_autofree char *absolute = g_canonicalize_filename(location, NULL);
  return g_uri_escape_string(absolute, "/ ", TRUE);
}

void kiln_tabs_remember(KilnTabs *tabs, KilnSession *session)
{
  GKeyFile *file = kiln_preferences_edit(KILN_HABITS);
  g_autofree char *group = dup_group(session);
  g_autoptr(GPtrArray) paths = kiln_tabs_list_paths(tabs);
  g_key_file_remove_group(file, group, NULL);
  if (paths->len > 0) {
    g_key_file_set_string_list(file, group, "tabs", (const char *const *)paths->pdata, paths->len);
    g_key_file_set_string(file, group, "shown", kiln_tabs_get_shown_path(tabs));
  }
  for (guint i = 0; i < paths->len; i++) {
    const KilnCamera *camera = kiln_session_get_camera(session, paths->pdata[i]);
    if (camera == NULL)
      continue;
    g_autofree char *key = g_strdup_printf("camera-%u", i);
    double numbers[] = {camera->eye.x, camera->eye.y, camera->eye.z,
                        camera->yaw,   camera->pitch, camera->span};
    g_key_file_set_double_list(file, group, key, numbers, N_CAMERA_NUMBERS);
  }
  kiln_preferences_store(KILN_HABITS);
}

static void restore_camera(KilnSession *session, const char *group, guint number, const char *path)
{
  g_autofree char *key = g_strdup_printf("camera-%u", number);
  gsize count = 0;
  g_autofree double *stored =
      g_key_file_get_double_list(kiln_preferences_get(KILN_HABITS), group, key, &count, NULL);
  if (stored == NULL || count != N_CAMERA_NUMBERS)
    return;
  float numbers[N_CAMERA_NUMBERS];
  for (int i = 0; i < N_CAMERA_NUMBERS; i++) {
    numbers[i] = (float)stored[i];
    if (!isfinite(numbers[i]))
      return;
  }
  KilnCamera camera = {kiln_vec3(numbers[0], numbers[1], numbers[2]), numbers[3], numbers[4],
                       CLAMP(numbers[5], 0, KILN_MOST_SPAN)};
  kiln_session_plan_camera(session, path, &camera);
}

const char *kiln_tabs_restore(KilnTabs *tabs, KilnSession *session)
{
  if (kiln_preference_get(&kiln_prefer_reopened_tabs) == 0)
    return NULL;
  GKeyFile *file = kiln_preferences_get(KILN_HABITS);
  KilnVfs *vfs = kiln_session_get_state(session)->project->vfs;
  g_autofree char *group = dup_group(session), *shown = g_key_file_get_string(file, group, "shown", NULL);
  g_auto(GStrv) paths = g_key_file_get_string_list(file, group, "tabs", NULL, NULL);
  const char *to_show = NULL;
  for (guint i = 0; paths != NULL && paths[i] != NULL; i++) {
    if (!kiln_vfs_exists(vfs, paths[i]) || !kiln_tabs_add(tabs, paths[i], NULL))
      continue;
    restore_camera(session, group, i, paths[i]);
    if (to_show == NULL || g_strcmp0(paths[i], shown) == 0)
      to_show = g_intern_string(paths[i]);
  }
  return to_show;
}
