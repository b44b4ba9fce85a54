#include "editor/ui/view-actions.h"

#include "editor/tools/overlays.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/shortcuts.h"
#include "runtime/nav/footing.h"

static void run_with_key(KilnSession *session, const char *command, GVariant *key)
{
  g_autofree char *digit = g_strdup_printf("%d", g_variant_get_int32(key));
  g_autoptr(GError) error = NULL;
  if (!kiln_session_run_command(session, command, (const char *[]){"key", digit, NULL}, NULL, &error))
    kiln_session_notice(session, "%s", error->message);
}

static void recall_view(GSimpleAction *action, GVariant *key, gpointer session)
{
  run_with_key(session, "go-to-bookmark", key);
}

static void keep_view(GSimpleAction *action, GVariant *key, gpointer session)
{
  run_with_key(session, "set-bookmark", key);
}

static void choose_class(GSimpleAction *action, GVariant *name, gpointer session)
{
  const char *arguments[] = {"class", g_variant_get_string(name, NULL), NULL};
  kiln_session_run_command(session, "show-passability-class", arguments, NULL, NULL);
}

static const GActionEntry entries[] = {{"recall-view", recall_view, "i"},
                                       {"keep-view", keep_view, "i"},
                                       {"passability-class", choose_class, "s", "''"}};

static void update(KilnSession *session, GActionMap *actions)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, entries[i].name)),
                                state->toolbox != NULL && state->game == NULL);
  if (state->toolbox != NULL)
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, "passability-class")),
                              g_variant_new_string(kiln_overlays_get_class(state->toolbox)));
}

void kiln_view_actions_install(GActionMap *actions, KilnSession *session)
{
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), actions, 0);
  update(session, actions);
}

void kiln_view_actions_fill_overlay_menu(GtkMenuButton *button, gpointer session)
{
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) choices = g_menu_new();
  kiln_menu_add_actions(menu, "show-minimap");
  kiln_menu_add_actions(menu, "show-grid show-wireframe show-obstructions show-connections show-passability");

  g_autoptr(KilnPassabilities) classes =
      kiln_passabilities_load(kiln_session_get_state(session)->project->vfs, NULL);
  for (guint i = 0; i < classes->classes->len; i++) {
    const char *name = g_array_index(classes->classes, KilnPassability, i).name;
    g_autoptr(GMenuItem) item = g_menu_item_new(name, NULL);
    g_menu_item_set_action_and_target(item, "project.passability-class", "s", name);
    g_menu_append_item(choices, item);
  }
  g_menu_append_section(menu, _("Passability For"), G_MENU_MODEL(choices));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
  gtk_popover_set_has_arrow(gtk_menu_button_get_popover(button), FALSE);
}
