#include "editor/ui/map-actions.h"

#include "editor/ui/heightmap-dialogs.h"
#include "editor/ui/new-map-dialog.h"
#include "editor/ui/resize-dialog.h"

static const struct {
  const char *command;
  void (*show)(GtkWidget *parent, KilnSession *session);
} dialogs[] = {
    {"new-map", kiln_new_map_dialog_show},
    {"generate-map", kiln_new_map_dialog_show_scripts},
    {"import-heightmap", kiln_import_heightmap_dialog_show},
    {"export-heightmap", kiln_export_heightmap_dialog_show},
    {"resize-map", kiln_resize_dialog_show},
};

static void activate(GAction *action, GVariant *parameter, KilnWorkspace *workspace)
{
  KilnSession *session = kiln_workspace_get_session(workspace);
  for (gsize i = 0; i < G_N_ELEMENTS(dialogs); i++)
    if (g_str_equal(dialogs[i].command, g_action_get_name(action)) && kiln_session_prepare_command(session))
      dialogs[i].show(GTK_WIDGET(workspace), session);
}

void kiln_map_actions_install(GActionMap *actions, KilnWorkspace *workspace)
{
  for (gsize i = 0; i < G_N_ELEMENTS(dialogs); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(dialogs[i].command, NULL);
    g_simple_action_set_enabled(
        action, g_action_get_enabled(g_action_map_lookup_action(actions, dialogs[i].command)));
    g_signal_connect(action, "activate", G_CALLBACK(activate), workspace);
    g_action_map_add_action(actions, G_ACTION(action));
  }
}
