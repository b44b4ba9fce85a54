#include "editor/ui/clipboard-actions.h"

#include "editor/tools/selection.h"
#include "editor/ui/command-actions.h"

static void give_to_clipboard(KilnWorkspace *workspace, const char *command)
{
  g_autofree char *text = NULL;
  if (kiln_session_run_command(kiln_workspace_get_session(workspace), command, NULL, &text, NULL))
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(workspace)), text);
}

static void cut(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  give_to_clipboard(workspace, "cut");
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  give_to_clipboard(workspace, "copy");
}

/* The text comes later, by when the project may have closed or another map have opened. */
typedef struct {
  GWeakRef workspace;
  guint stage_serial;
  gboolean is_in_place;
} Request;

static void on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  g_autoptr(GObject) workspace = g_weak_ref_get(&request->workspace);
  g_weak_ref_clear(&request->workspace);
  if (workspace == NULL || gtk_widget_get_root(GTK_WIDGET(workspace)) == NULL)
    return;

  KilnSession *session = kiln_workspace_get_session(KILN_WORKSPACE(workspace));
  const KilnSessionState *state = kiln_session_get_state(session);
  const char *const arguments[] = {"text", text, "in_place", request->is_in_place ? "true" : "false", NULL};
  if (text == NULL || strchr(text, '<') == NULL)
    kiln_session_notice(session, _("There is nothing to paste; copy some entities first"));
  else if (state->stage_serial == request->stage_serial && state->game == NULL)
    kiln_session_run_command(session, "paste", arguments, NULL, NULL);
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Request *request = g_new0(Request, 1);
  g_weak_ref_init(&request->workspace, workspace);
  request->stage_serial = kiln_session_get_state(kiln_workspace_get_session(workspace))->stage_serial;
  request->is_in_place = g_str_has_suffix(g_action_get_name(G_ACTION(action)), "in-place");
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(workspace), NULL, on_text_read, request);
}

static const GActionEntry entries[] = {
    {"clipboard-cut", cut},
    {"clipboard-copy", copy},
    {"clipboard-paste", paste},
    {"clipboard-paste-in-place", paste},
};

static void update(KilnSession *session, GActionMap *actions)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  gboolean is_editing = state->toolbox != NULL && state->game == NULL && !state->is_loading_map;
  for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(actions, entries[i].name)),
        is_editing && (entries[i].activate == paste || kiln_selection_is_shown(state->toolbox)));
}

void kiln_clipboard_actions_install(GActionMap *actions, KilnWorkspace *workspace)
{
  KilnSession *session = kiln_workspace_get_session(workspace);
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), workspace);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), actions, 0);
  update(session, actions);
}
