#include "editor/ui/command-actions.h"

#include "editor/tools/catalogue.h"
#include "editor/ui/command-dialog.h"
#include "editor/ui/shortcuts.h"
#include "editor/ui/widgets.h"

static gboolean run_call(KilnCall *call, const char *const *arguments, GError **error)
{
  for (const char *const *pair = arguments; pair != NULL && pair[0] != NULL; pair += 2)
    if (!kiln_call_set_argument(call, pair[0], pair[1], error))
      return FALSE;
  return kiln_call_run(call, error);
}

gboolean kiln_session_run_command(KilnSession *session, const char *name, const char *const *arguments,
                                  char **result, GError **error)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  const KilnCommand *command = kiln_command_find(name);
  g_return_val_if_fail(command != NULL, FALSE);
  if (!kiln_session_prepare_command(session))
    return kiln_fail(error, NULL, 0, _("A map is still being opened"));

  g_auto(KilnCall) call = kiln_call_init(command, state->project, state->toolbox);
  g_autoptr(GError) failure = NULL;
  if (!run_call(&call, arguments, &failure)) {
    if (error == NULL)
      kiln_session_fail(session, _(command->label), failure);
    else
      g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }

  if (result != NULL)
    *result = g_steal_pointer(&call.result);
  if (call.notice != NULL)
    kiln_session_notice(session, "%s", call.notice);
  if (call.map_to_show != NULL)
    kiln_session_open(session, call.map_to_show, 0);
  if (call.file_to_show != NULL)
    kiln_session_open(session, call.file_to_show, 0);
  kiln_session_touch(session);
  return TRUE;
}

static void activate(GAction *action, GVariant *parameter, KilnWorkspace *workspace)
{
  KilnSession *session = kiln_workspace_get_session(workspace);
  const KilnCommand *command = kiln_command_find(g_action_get_name(action));
  if (command->n_parameters > 0) {
    kiln_command_dialog_show(GTK_WIDGET(workspace), session, command);
    return;
  }
  kiln_session_run_command(session, command->name, NULL, NULL, NULL);

  /* Enter and Esc are then for the tool's unfinished work, and not for a pane. */
  KilnToolbox *toolbox = kiln_session_get_state(session)->toolbox;
  const KilnTool *tool = toolbox != NULL ? kiln_toolbox_get_tool(toolbox) : NULL;
  if (command->section == KILN_SECTION_TOOLS && tool != NULL && tool->can_take_back != NULL &&
      tool->can_take_back(toolbox))
    gtk_widget_grab_focus(GTK_WIDGET(kiln_workspace_get_viewport(workspace)));
}

static void update(KilnSession *session, GActionMap *actions)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  gboolean is_editing = state->game == NULL && !state->is_loading_map;
  g_autoptr(GPtrArray) commands = kiln_commands_list();
  for (guint i = 0; i < commands->len; i++) {
    const KilnCommand *command = commands->pdata[i];
    GSimpleAction *action = G_SIMPLE_ACTION(g_action_map_lookup_action(actions, command->name));
    g_simple_action_set_enabled(action, is_editing && kiln_command_is_available(command, state->toolbox));
    if (command->is_on != NULL && is_editing && state->toolbox != NULL)
      g_simple_action_set_state(action, g_variant_new_boolean(command->is_on(state->toolbox)));
  }
}

void kiln_command_actions_install(GActionMap *actions, KilnWorkspace *workspace)
{
  g_autoptr(GPtrArray) commands = kiln_commands_list();
  for (guint i = 0; i < commands->len; i++) {
    const KilnCommand *command = commands->pdata[i];
    g_autoptr(GSimpleAction) action =
        command->is_on != NULL
            ? g_simple_action_new_stateful(command->name, NULL, g_variant_new_boolean(FALSE))
            : g_simple_action_new(command->name, NULL);
    g_signal_connect(action, "activate", G_CALLBACK(activate), workspace);
    g_action_map_add_action(actions, G_ACTION(action));
  }
  g_signal_connect_object(kiln_workspace_get_session(workspace), "changed", G_CALLBACK(update), actions, 0);
  update(kiln_workspace_get_session(workspace), actions);
}

GtkWidget *kiln_command_button_new(const char *name)
{
  const KilnCommand *command = kiln_command_find(name);
  g_autofree char *action = g_strconcat("project.", name, NULL);
  GtkWidget *button = g_object_new(command->is_on != NULL ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "name",
                                   name, "action-name", action, "focus-on-click", FALSE, NULL);
  g_autofree char *label = g_strconcat(_(command->label), command->n_parameters > 0 ? "…" : "", NULL);
  if (command->icon != NULL)
    gtk_button_set_icon_name(GTK_BUTTON(button), command->icon);
  else
    gtk_button_set_label(GTK_BUTTON(button), label);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, _(command->label),
                                 -1);
  kiln_shortcuts_explain(button, _(command->help), action);
  return kiln_styled(button, "flat");
}
