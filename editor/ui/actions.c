#include "editor/ui/actions.h"

#include "editor/tools/selection.h"
#include "editor/tools/start.h"
#include "editor/ui/bake-actions.h"
#include "editor/ui/generate-dialog.h"
#include "editor/ui/play.h"
#include "editor/ui/project-jobs.h"
#include "editor/ui/records.h"
#include "editor/ui/river-actions.h"

#define TURN_STEP (G_PI / 12)
#define BRUSH_STEP 1.25f

static const char *const tool_names[] = {"select", "place", "sculpt", "paint", "tiles", NULL};
static const char *const sculpt_mode_names[] = {"raise", "lower", "smooth", "holes", NULL};

static KilnSession *get_session(gpointer workspace)
{
  return kiln_workspace_get_session(workspace);
}

static KilnSessionState *get_state(gpointer workspace)
{
  return kiln_session_get_state(get_session(workspace));
}

static guint find_name(const char *const *names, GVariant *name)
{
  guint index = 0;
  while (names[index + 1] != NULL && !g_str_equal(names[index], g_variant_get_string(name, NULL)))
    index++;
  return index;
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

static void undo(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  step_through_history(workspace, -1);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  step_through_history(workspace, 1);
}

static void play_or_stop(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (get_state(workspace)->game != NULL)
    kiln_play_stop(get_session(workspace));
  else
    kiln_play_run(get_session(workspace));
}

static void pause_or_resume(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (get_state(workspace)->game == NULL || get_state(workspace)->game_status.is_at_rest)
    kiln_play_run(get_session(workspace));
  else
    kiln_play_pause(get_session(workspace));
}

static void step(GSimpleAction *action, GVariant *n_ticks, gpointer workspace)
{
  kiln_play_step(get_session(workspace), g_variant_get_int32(n_ticks));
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
  kiln_toolbox_set_tool(get_state(workspace)->toolbox, find_name(tool_names, name));
  kiln_session_touch(get_session(workspace));
}

static void choose_sculpt_mode(GSimpleAction *action, GVariant *name, gpointer workspace)
{
  kiln_toolbox_get_settings(get_state(workspace)->toolbox)->sculpt_mode = find_name(sculpt_mode_names, name);
  kiln_session_touch(get_session(workspace));
}

static void toggle_animation(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  get_state(workspace)->animates = !get_state(workspace)->animates;
  kiln_session_touch(get_session(workspace));
}

static void toggle_top_view(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_toolbox_toggle_top_view(get_state(workspace)->toolbox);
  kiln_session_touch(get_session(workspace));
}

static void choose_tile_order(GSimpleAction *action, GVariant *order, gpointer workspace)
{
  kiln_toolbox_get_settings(get_state(workspace)->toolbox)->tile_order = g_variant_get_int32(order);
  kiln_session_touch(get_session(workspace));
}

static void resize_brush(GSimpleAction *action, GVariant *steps, gpointer workspace)
{
  KilnToolbox *toolbox = get_state(workspace)->toolbox;
  float *radius = &kiln_toolbox_get_settings(toolbox)->brush_radius, smallest, largest;
  kiln_toolbox_get_radius_range(toolbox, &smallest, &largest);
  *radius = glm_clamp(*radius * powf(BRUSH_STEP, (float)g_variant_get_int32(steps)), smallest, largest);
  kiln_session_touch(get_session(workspace));
}

static void delete_selection(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (kiln_session_prepare_command(get_session(workspace)))
    kiln_selection_delete(get_state(workspace)->stage);
}

static void turn_selection(GSimpleAction *action, GVariant *steps, gpointer workspace)
{
  if (kiln_session_prepare_command(get_session(workspace)))
    kiln_selection_turn(get_state(workspace)->stage, TURN_STEP * g_variant_get_int32(steps));
}

static void frame_selection(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_selection_frame(get_state(workspace)->stage);
  kiln_session_touch(get_session(workspace));
}

/* Backs out of the innermost thing: the game, the gesture, the tool, and last the selection. */
static void escape(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  const KilnSessionState *state = get_state(workspace);
  if (state->game != NULL)
    kiln_play_stop(get_session(workspace));
  else if (kiln_toolbox_is_in_gesture(state->toolbox))
    kiln_toolbox_cancel(state->toolbox);
  else if (kiln_toolbox_get_tool(state->toolbox) != KILN_TOOL_SELECT)
    kiln_toolbox_set_tool(state->toolbox, KILN_TOOL_SELECT);
  else
    kiln_stage_select(state->stage, 0);
  kiln_session_touch(get_session(workspace));
}

static void start_here(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  g_autoptr(GError) error = NULL;
  if (!kiln_session_prepare_command(get_session(workspace)))
    return;
  if (kiln_start_set_to_view(get_state(workspace)->stage, &error))
    kiln_session_notice(get_session(workspace), _("The game now starts on this map, with this view"));
  else
    kiln_session_fail(get_session(workspace), _("The Start Could Not Be Set"), error);
}

static void pack(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_jobs_pack(workspace);
}

static void import(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_jobs_import(workspace);
}

static void generate(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (kiln_session_prepare_command(get_session(workspace)))
    kiln_generate_dialog_show(workspace, get_session(workspace));
}

static void check(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  kiln_jobs_check(workspace);
}

static const GActionEntry entries[] = {
    {"save", save},
    {"undo", undo},
    {"redo", redo},
    {"play", play_or_stop},
    {"pause", pause_or_resume, NULL, "false"},
    {"step", step, "i"},
    {"save-game", save_game},
    {"save-replay", save_replay},
    {"load-game", load_game},
    {"watch-replay", watch_replay},
    {"tool", choose_tool, "s", "'select'"},
    {"sculpt-mode", choose_sculpt_mode, "s", "'raise'"},
    {"animate", toggle_animation, NULL, "false"},
    {"top-view", toggle_top_view, NULL, "false"},
    {"tile-order", choose_tile_order, "i", "-1"},
    {"resize-brush", resize_brush, "i"},
    {"delete", delete_selection},
    {"turn", turn_selection, "i"},
    {"frame", frame_selection},
    {"escape", escape},
    {"start-here", start_here},
    {"pack", pack},
    {"import", import},
    {"generate", generate},
    {"check", check},
};

typedef struct {
  const char *trigger, *action;
} Shortcut;

/* These work wherever the focus is. */
static const Shortcut chords[] = {
    {"<Control>s", "project.save"},
    {"<Control>z", "project.undo"},
    {"<Control><Shift>z|<Control>y", "project.redo"},
    {"F5", "project.play"},
    {"F6", "project.pause"},
    {"F7", "project.step(1)"},
    {"<Shift>F7", "project.step(100)"},
    {"F8", "project.save-game"},
    {"<Shift>F8", "project.save-replay"},
    {"F9", "project.load-game"},
    {"<Shift>F9", "project.watch-replay"},
    {"<Control>e", "project.pack"},
    {"<Control>i", "project.import"},
    {"<Control>g", "project.generate"},
};

/* These yield to a text field. */
static const Shortcut single_keys[] = {
    {"q", "project.tool::select"},
    {"w", "project.tool::place"},
    {"e", "project.tool::sculpt"},
    {"r", "project.tool::paint"},
    {"t", "project.tool::tiles"},
    {"v", "project.top-view"},
    {"1", "project.sculpt-mode::raise"},
    {"2", "project.sculpt-mode::lower"},
    {"3", "project.sculpt-mode::smooth"},
    {"4", "project.sculpt-mode::holes"},
    {"bracketleft", "project.resize-brush(-1)"},
    {"bracketright", "project.resize-brush(1)"},
    {"comma", "project.turn(-1)"},
    {"period", "project.turn(1)"},
    {"Delete", "project.delete"},
    {"f", "project.frame"},
    {"Escape", "project.escape"},
};

static void add_shortcuts(GtkWidget *workspace, const Shortcut *shortcuts, gsize count,
                          GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_event_controller_set_propagation_phase(controller, phase);
  for (gsize i = 0; i < count; i++) {
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(shortcuts[i].action, &name, &target, NULL);
    GtkShortcut *shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(shortcuts[i].trigger), gtk_named_action_new(name));
    gtk_shortcut_set_arguments(shortcut, target);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
  }
  gtk_widget_add_controller(workspace, controller);
}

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

static void update(KilnSession *session, GActionMap *actions)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  const KilnHistory *history = state->project->history;
  gboolean has_map = state->stage != NULL && !state->is_loading_map,
           is_editing = has_map && state->game == NULL;

  enable(actions, "undo",
         state->game == NULL && (kiln_history_get_position(history) > 0 || state->n_typing > 0));
  enable(actions, "redo",
         state->game == NULL && kiln_history_get_position(history) < kiln_history_count_steps(history));
  enable(actions, "play step escape", has_map);
  enable(actions, "pause save-game save-replay", state->game != NULL);
  enable(actions, "load-game watch-replay", has_map && state->job_label == NULL);
  enable(actions, "tool sculpt-mode resize-brush frame start-here animate", is_editing);
  enable(actions, "top-view tile-order", is_editing);
  enable(actions, "delete turn",
         is_editing && kiln_stage_get_last_selected(state->stage) != 0 &&
             kiln_toolbox_get_tool(state->toolbox) <= KILN_TOOL_PLACE);
  enable(actions, "pack import check", state->job_label == NULL);
  enable(actions, "generate", state->job_label == NULL && state->game == NULL);

  set_state(actions, "pause", g_variant_new_boolean(state->game != NULL && state->game_status.is_at_rest));
  set_state(actions, "animate", g_variant_new_boolean(state->animates));
  if (state->toolbox != NULL) {
    set_state(actions, "top-view", g_variant_new_boolean(kiln_stage_get_view(state->stage)->camera.span > 0));
    set_state(actions, "tile-order",
              g_variant_new_int32(kiln_toolbox_get_settings(state->toolbox)->tile_order));
    set_state(actions, "tool", g_variant_new_string(tool_names[kiln_toolbox_get_tool(state->toolbox)]));
    set_state(
        actions, "sculpt-mode",
        g_variant_new_string(sculpt_mode_names[kiln_toolbox_get_settings(state->toolbox)->sculpt_mode]));
  }
}

void kiln_actions_install(KilnWorkspace *workspace)
{
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), workspace);
  kiln_bake_actions_install(G_ACTION_MAP(actions), get_session(workspace));
  kiln_river_actions_install(G_ACTION_MAP(actions), get_session(workspace));
  gtk_widget_insert_action_group(GTK_WIDGET(workspace), "project", G_ACTION_GROUP(actions));
  add_shortcuts(GTK_WIDGET(workspace), chords, G_N_ELEMENTS(chords), GTK_PHASE_CAPTURE);
  add_shortcuts(GTK_WIDGET(workspace), single_keys, G_N_ELEMENTS(single_keys), GTK_PHASE_BUBBLE);

  g_signal_connect_object(get_session(workspace), "changed", G_CALLBACK(update), actions, 0);
  update(get_session(workspace), G_ACTION_MAP(actions));
}
