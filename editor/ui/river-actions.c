#include "editor/ui/river-actions.h"

#include "editor/tools/river-edit.h"

static gboolean find_selected_river(const KilnSessionState *state, KilnWaterSource *river)
{
  return state->stage != NULL && state->game == NULL &&
         kiln_stage_find_river(state->stage, kiln_stage_get_last_selected(state->stage), river);
}

static void dig(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  KilnWaterSource river;
  if (!kiln_session_prepare_command(session) || !find_selected_river(state, &river))
    return;
  KilnTransaction *transaction = kiln_history_begin(state->project->history, _("Dig River Bed"));
  kiln_river_dig_bed(transaction, state->stage, &river);
  kiln_transaction_commit(transaction);
}

static void update(KilnSession *session, GActionMap *actions)
{
  KilnWaterSource river;
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, "dig-river")),
                              find_selected_river(kiln_session_get_state(session), &river));
}

void kiln_river_actions_install(GActionMap *actions, KilnSession *session)
{
  const GActionEntry entries[] = {{"dig-river", dig}};
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), actions, 0);
  update(session, actions);
}
