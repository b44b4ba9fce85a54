/* Keeps the places that the user has given to a map's nodes, from one run to the next. */
#include "editor/project/preferences.h"
#include "editor/ui/entity/wiring-private.h"

#define FARTHEST_PLACE 1e6

/* NULL without a map. A path may hold characters that the name of a group may not. */
static char *dup_group(KilnWiringPane *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (state->stage == NULL)
    return NULL;
  g_autofree char *project = g_canonicalize_filename(kiln_vfs_get_top(state->project->vfs)->location, NULL);
  g_autofree char *name = g_strconcat("Graph ", project, "/", kiln_stage_get_map(state->stage)->path, NULL);
  return g_uri_escape_string(name, "/ ", TRUE);
}

void kiln_wiring_remember_places(KilnWiringPane *self)
{
  g_autofree char *group = dup_group(self);
  if (group == NULL)
    return;
  GKeyFile *file = kiln_preferences_edit(KILN_HABITS);
  g_key_file_remove_group(file, group, NULL);
  GHashTableIter iter;
  gpointer id, place;
  g_hash_table_iter_init(&iter, self->places);
  while (g_hash_table_iter_next(&iter, &id, &place)) {
    g_autofree char *key = g_strdup_printf("%u", GPOINTER_TO_UINT(id));
    int pixels[] = {(int)lroundf(((vec2s *)place)->x), (int)lroundf(((vec2s *)place)->y)};
    g_key_file_set_integer_list(file, group, key, pixels, G_N_ELEMENTS(pixels));
  }
  kiln_preferences_store(KILN_HABITS);
}

void kiln_wiring_recall_places(KilnWiringPane *self)
{
  GKeyFile *file = kiln_preferences_get(KILN_HABITS);
  g_autofree char *group = dup_group(self);
  g_auto(GStrv) keys = group != NULL ? g_key_file_get_keys(file, group, NULL, NULL) : NULL;
  g_hash_table_remove_all(self->places);
  for (char **key = keys; key != NULL && *key != NULL; key++) {
    gsize count = 0;
    guint64 id;
    g_autofree int *pixels = g_key_file_get_integer_list(file, group, *key, &count, NULL);
    if (count != 2 || hypot(pixels[0], pixels[1]) > FARTHEST_PLACE ||
        !g_ascii_string_to_unsigned(*key, 10, 1, G_MAXUINT32, &id, NULL))
      continue;
    vec2s place = {{(float)pixels[0], (float)pixels[1]}};
    g_hash_table_insert(self->places, GUINT_TO_POINTER((guint)id), g_memdup2(&place, sizeof place));
  }
}
