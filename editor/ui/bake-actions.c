#include "editor/ui/bake-actions.h"

#include "editor/bake/bake.h"

typedef struct {
  KilnVfs *snapshot;
  const char *map_path; /* Interned. */
  guint revision;       /* Of the history, when the snapshot was taken. */
  gint is_cancelled;    /* Atomic. */
  GBytes *result;
} Baking;

static void baking_free(gpointer data)
{
  Baking *baking = data;
  kiln_vfs_unref(baking->snapshot);
  g_bytes_unref(baking->result);
  g_free(baking);
}

/* As one step of the history. NULL deletes the map's bake. */
static gboolean store(KilnSession *session, const char *step_name, const char *map_path, GBytes *bytes)
{
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(kiln_baked_light_get_path(map_path)),
                      bytes != NULL ? g_bytes_ref(bytes) : NULL);
  g_autoptr(GError) error = NULL;
  if (kiln_project_write_files(kiln_session_get_state(session)->project, step_name, files, &error))
    return TRUE;
  kiln_session_fail(session, _("The Baked Light Could Not Be Changed"), error);
  return FALSE;
}

static void trace(gpointer data, KilnProgress progress, GError **error)
{
  Baking *baking = data;

  /* The editor lists the map's flaws already. */
  g_autoptr(KilnProblems) ignored = kiln_problems_new();
  KilnBakeDesc desc = {baking->snapshot, baking->map_path, ignored, 0, progress, &baking->is_cancelled};
  baking->result = kiln_bake(&desc, error);
}

static void take_up_bake(KilnSession *session, gpointer data, const GError *error)
{
  const Baking *baking = data;
  const KilnSessionState *state = kiln_session_get_state(session);
  if (g_atomic_int_get(&baking->is_cancelled)) {
    kiln_session_notice(session, _("The bake was cancelled"));
    return;
  }
  if (error != NULL) {
    kiln_session_fail(session, _("The Light Could Not Be Baked"), error);
    return;
  }

  kiln_session_prepare_command(session);
  gboolean is_current = baking->revision == kiln_history_get_revision(state->project->history);
  if (!store(session, _("Bake Light"), baking->map_path, baking->result))
    return;
  if (!is_current)
    kiln_session_notice(session, _("Baked, without the edits made in the meantime"));
  else if ((kiln_effects_for_quality(state->quality) ^ state->switched_effects) & KILN_WITH(BAKED_LIGHT))
    kiln_session_notice(session, _("The light is baked"));
  else
    kiln_session_notice(session, _("The light is baked. It shows on low quality."));
}

static void bake(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  if (!kiln_session_prepare_command(session))
    return;
  const KilnSessionState *state = kiln_session_get_state(session);
  Baking *baking = g_new(Baking, 1);
  *baking = (Baking){kiln_project_snapshot(state->project), kiln_stage_get_map(state->stage)->path,
                     kiln_history_get_revision(state->project->history)};
  kiln_session_start_job(session, (KilnJob){_("Baking light…"), trace, take_up_bake, baking, baking_free,
                                            &baking->is_cancelled});
}

static void remove_bake(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  if (kiln_session_prepare_command(session))
    store(session, _("Remove Baked Light"), kiln_stage_get_map(kiln_session_get_state(session)->stage)->path,
          NULL);
}

static void cancel_job(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  kiln_session_cancel_job(session);
}

static void enable(GActionMap *actions, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), is_enabled);
}

static void update(KilnSession *session, GActionMap *actions)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  gboolean is_free = state->stage != NULL && state->game == NULL && state->job_label == NULL;
  enable(actions, "bake", is_free);
  enable(actions, "remove-bake",
         is_free && kiln_vfs_exists(state->project->vfs,
                                    kiln_baked_light_get_path(kiln_stage_get_map(state->stage)->path)));
  enable(actions, "cancel-job", state->job_is_cancelled != NULL);
}

void kiln_bake_actions_install(GActionMap *actions, KilnSession *session)
{
  const GActionEntry entries[] = {{"bake", bake}, {"remove-bake", remove_bake}, {"cancel-job", cancel_job}};
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), actions, 0);
  update(session, actions);
}
