#include "editor/live/keep.h"

#include "editor/tools/placement-fields.h"
#include "editor/tools/subject.h"

static const char *get_placement_key(const char *path)
{
  return g_str_has_prefix(path, KILN_LIVE_PLACEMENT "/") ? strchr(path, '/') + 1 : NULL;
}

static gboolean describe_placement(KilnStage *stage, KilnKeptChange *change)
{
  const char *key = get_placement_key(change->path);
  const KilnField *field = kiln_description_find_field(&kiln_placement_description, key);
  if (!kiln_placement_field_applies(stage, change->entity, key))
    return FALSE;
  if (field->type == KILN_FIELD_CHOICE)
    change->text = field->choices[(int)g_ascii_strtod(change->text, NULL)];
  g_autofree char *was = kiln_placement_field_dup_value(stage, change->entity, key);
  change->was = g_intern_string(was);
  return TRUE;
}

static gboolean describe_field(KilnStage *stage, KilnKeptChange *change)
{
  KilnSubject subject = {.stage = stage, .entity = change->entity};
  const KilnDescription *description = kiln_subject_find_description(subject, change->path);
  const KilnField *field = kiln_description_find_field(description, strchr(change->path, '/') + 1);
  const KilnParam *values = kiln_subject_get_values(subject);
  if (field == NULL || kiln_param_find(values, description->name) == NULL)
    return FALSE;
  change->was = g_intern_string(kiln_param_get(values, change->path, kiln_field_get_initial(field)));
  return TRUE;
}

static gboolean is_overtaken(const GArray *edits, guint index)
{
  const KilnLiveEdit *edit = &g_array_index(edits, KilnLiveEdit, index);
  for (guint i = index + 1; i < edits->len; i++)
    if (g_array_index(edits, KilnLiveEdit, i).entity == edit->entity &&
        g_array_index(edits, KilnLiveEdit, i).path == edit->path)
      return TRUE;
  return FALSE;
}

GArray *kiln_keep_list(KilnStage *stage, const GArray *edits)
{
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(KilnKeptChange));
  for (guint i = 0; i < edits->len; i++) {
    const KilnLiveEdit *edit = &g_array_index(edits, KilnLiveEdit, i);
    if (edit->kind != KILN_LIVE_SET || kiln_stage_find(stage, edit->entity) == 0 || is_overtaken(edits, i))
      continue;
    KilnKeptChange change = {edit->entity, edit->path, edit->text};
    gboolean has_place =
        (get_placement_key(edit->path) != NULL ? describe_placement : describe_field)(stage, &change);
    if (has_place && !g_str_equal(change.text, change.was))
      g_array_append_val(changes, change);
  }
  return changes;
}

gboolean kiln_keep_apply(KilnStage *stage, const GArray *changes, GError **error)
{
  KilnHistory *history = kiln_stage_get_project(stage)->history;
  guint first_step = kiln_history_get_position(history);
  gboolean is_whole = TRUE;
  for (guint i = 0; i < changes->len; i++) {
    const KilnKeptChange *change = &g_array_index(changes, KilnKeptChange, i);
    const char *key = get_placement_key(change->path);
    GError **reason = is_whole ? error : NULL;
    if (key != NULL)
      is_whole &= kiln_placement_field_set(stage, change->entity, key, change->text, reason);
    else
      is_whole &= kiln_subject_set_value((KilnSubject){.stage = stage, .entity = change->entity},
                                         change->path, change->text, reason);
  }
  kiln_history_merge(history, first_step, _("Keep Changes from Play"));
  return is_whole;
}
