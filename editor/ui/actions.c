#include "editor/ui/actions.h"

#include "editor/tools/catalogue.h"
#include "editor/ui/assets/importing.h"
#include "editor/ui/assets/problems-pane.h"
#include "editor/ui/bake-actions.h"
#include "editor/ui/clipboard-actions.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/export/export-dialog.h"
#include "editor/ui/live/keep-dialog.h"
#include "editor/ui/live/live-actions.h"
#include "editor/ui/map-actions.h"
#include "editor/ui/play.h"
#include "editor/ui/project-jobs.h"
#include "editor/ui/records.h"
#include "editor/ui/shortcuts.h"
#include "editor/ui/view-actions.h"

static KilnSession *get_session(gpointer workspace)
{
  return kiln_workspace_get_session(workspace);
}

static KilnSessionState *get_state(gpointer workspace)
{
  return kiln_session_get_state(get_session(workspace));
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_session_save(get_session(workspace));
}

static void step_through_history(gpointer workspace, int steps)
{
  if (kiln_session_prepare_command(get_session(workspace)))
    kiln_session_go_to_step(get_session(workspace),
                            kiln_history_get_position(get_state(workspace)->project->history) + steps);
}

static gboolean tool_takes_back(const KilnSessionState *state)
{
  if (state->toolbox == NULL || state->n_typing > 0)
    return FALSE;
  const KilnTool *tool = kiln_toolbox_get_tool(state->toolbox);
  return tool->can_take_back != NULL && tool->can_take_back(state->toolbox);
}

/* Undo would otherwise seem to be about a change to the game, and take back an edit that is out of sight. */
static gboolean refuse_over_game(gpointer workspace)
{
  const KilnSessionState *state = get_state(workspace);
  gboolean is_over_game =
      state->game != NULL && kiln_tabs_get_shown_path(kiln_workspace_get_tabs(workspace)) == state->map_path;
  if (is_over_game)
    kiln_session_notice(get_session(workspace), _("To take back a change to the game, rewind to before it"));
  return is_over_game;
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (refuse_over_game(workspace))
    return;
  const KilnSessionState *state = get_state(workspace);
  if (!tool_takes_back(state)) {
    step_through_history(workspace, -1);
    return;
  }
  kiln_toolbox_get_tool(state->toolbox)->take_back(state->toolbox);
  kiln_session_touch(get_session(workspace));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (!refuse_over_game(workspace))
    step_through_history(workspace, 1);
}

static void play_or_stop(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (get_state(workspace)->game != NULL)
    kiln_play_stop(get_session(workspace));
  else
    kiln_play_run(get_session(workspace));
}

static void play_from_title(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_play_from_title(get_session(workspace));
}

static void pause_or_resume(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  const KilnSessionState *state = get_state(workspace);
  if (state->game == NULL || state->game_status.is_at_rest || state->is_at_breakpoint)
    kiln_play_run(get_session(workspace));
  else
    kiln_play_pause(get_session(workspace));
}

static void step(GSimpleAction *action, GVariant *n_ticks, gpointer workspace)
{
  kiln_play_step(get_session(workspace), g_variant_get_int32(n_ticks));
}

static void keep_changes(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (!kiln_keep_dialog_offer(workspace, get_session(workspace)))
    kiln_session_notice(get_session(workspace), _("No open map has changes from play left to keep"));
}

static void save_game(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_records_ask_to_write(workspace, KILN_RECORD_SAVE);
}

static void save_replay(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_records_ask_to_write(workspace, KILN_RECORD_REPLAY);
}

static void load_game(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_records_ask_to_open(workspace, KILN_RECORD_SAVE);
}

static void watch_replay(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_records_ask_to_open(workspace, KILN_RECORD_REPLAY);
}

static void choose_tool(GSimpleAction *action, GVariant *name, gpointer workspace)
{
  gtk_widget_grab_focus(GTK_WIDGET(kiln_workspace_get_viewport(workspace)));
  kiln_toolbox_set_tool(get_state(workspace)->toolbox, kiln_tool_find(g_variant_get_string(name, NULL)));
  kiln_session_touch(get_session(workspace));
}

static void choose_mode(GSimpleAction *action, GVariant *number, gpointer workspace)
{
  KilnToolbox *toolbox = get_state(workspace)->toolbox;
  const KilnOption *mode = kiln_tool_get_mode(kiln_toolbox_get_tool(toolbox));
  if (mode == NULL || g_variant_get_int32(number) >= (int)g_strv_length((char **)mode->field.choices))
    return;
  kiln_toolbox_finish(toolbox);
  kiln_option_set(toolbox, mode, (KilnValue){.choice = g_variant_get_int32(number)});
  kiln_session_touch(get_session(workspace));
}

static void toggle_animation(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  get_state(workspace)->animates = !get_state(workspace)->animates;
  kiln_session_touch(get_session(workspace));
}

static void escape(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  const KilnSessionState *state = get_state(workspace);
  GtkRoot *root = gtk_widget_get_root(workspace);
  if (state->game == NULL)
    kiln_toolbox_escape(state->toolbox);
  else if (GTK_IS_TEXT(gtk_root_get_focus(root)))
    gtk_root_set_focus(root, NULL);
  else if (kiln_tabs_get_shown_path(kiln_workspace_get_tabs(workspace)) == state->map_path)
    kiln_play_stop(get_session(workspace));
  kiln_session_touch(get_session(workspace));
}

static void pack(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_jobs_pack(workspace);
}

static void export(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_export_dialog_show(kiln_browser_find(workspace));
}

static void import(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_importing_choose_file(kiln_browser_find(workspace));
}

static void check(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_problems_pane_check(kiln_browser_find(workspace));
}

static const GActionEntry entries[] = {
    {"save", save},
    {"undo", undo},
    {"redo", redo},
    {"play", play_or_stop},
    {"play-from-title", play_from_title},
    {"pause", pause_or_resume, NULL, "false"},
    {"step", step, "i"},
    {"keep-changes", keep_changes},
    {"save-game", save_game},
    {"save-replay", save_replay},
    {"load-game", load_game},
    {"watch-replay", watch_replay},
    {"tool", choose_tool, "s", "'select'"},
    {"mode", choose_mode, "i", "0"},
    {"animate", toggle_animation, NULL, "false"},
    {"escape", escape},
    {"pack", pack},
    {"export", export},
    {"import", import},
    {"check", check},
};

static void enable(GActionMap *actions, const char *names, gboolean is_enabled)
{
  g_auto(GStrv) each = g_strsplit(names, " ", -1);
  for (char **name = each; *name != NULL; name++)
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, *name)), is_enabled);
}

static void set_state(GActionMap *actions, const char *name, GVariant *value)
{
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), value);
}

/* In play, only files other than maps can be edited. */
static gboolean can_reach(const KilnSessionState *state, guint step)
{
  const KilnHistory *history = state->project->history;
  return step < kiln_history_count_steps(history) &&
         (state->game == NULL || kiln_history_get_document(history, step)->terrain == NULL);
}

static void update(KilnSession *session, GActionMap *actions)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  const KilnHistory *history = state->project->history;
  gboolean has_map = state->stage != NULL && !state->is_loading_map,
           is_editing = has_map && state->game == NULL;

  guint position = kiln_history_get_position(history);
  enable(actions, "undo",
         can_reach(state, position - 1) || state->n_typing > 0 || (is_editing && tool_takes_back(state)));
  enable(actions, "redo", can_reach(state, position));
  enable(actions, "play step escape", has_map);
  enable(actions, "pause save-game save-replay", state->game != NULL);
  enable(actions, "play-from-title load-game watch-replay", has_map && state->job_label == NULL);
  enable(actions, "tool mode animate keep-changes", is_editing);
  enable(actions, "pack export import check", state->job_label == NULL);

  set_state(actions, "pause",
            g_variant_new_boolean(state->game != NULL &&
                                  (!state->game_status.is_running || state->is_at_breakpoint)));
  set_state(actions, "animate", g_variant_new_boolean(state->animates));
  if (state->toolbox != NULL) {
    const KilnTool *tool = kiln_toolbox_get_tool(state->toolbox);
    const KilnOption *mode = kiln_tool_get_mode(tool);
    set_state(actions, "tool", g_variant_new_string(tool->name));
    set_state(actions, "mode",
              g_variant_new_int32(mode != NULL ? kiln_option_get(state->toolbox, mode).choice : 0));
  }
}

void kiln_actions_install(KilnWorkspace *workspace, GSimpleActionGroup *actions)
{
  kiln_command_actions_install(G_ACTION_MAP(actions), workspace);
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), workspace);
  kiln_clipboard_actions_install(G_ACTION_MAP(actions), workspace);
  kiln_view_actions_install(G_ACTION_MAP(actions), get_session(workspace));
  kiln_live_actions_install(G_ACTION_MAP(actions), get_session(workspace));
  kiln_map_actions_install(G_ACTION_MAP(actions), workspace);
  kiln_bake_actions_install(G_ACTION_MAP(actions), get_session(workspace));
  gtk_widget_insert_action_group(GTK_WIDGET(workspace), "project", G_ACTION_GROUP(actions));
  kiln_shortcuts_install(GTK_WIDGET(workspace), "project.");

  g_signal_connect_object(get_session(workspace), "changed", G_CALLBACK(update), actions, 0);
  update(get_session(workspace), G_ACTION_MAP(actions));
}
