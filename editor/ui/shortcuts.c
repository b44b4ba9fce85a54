#include "editor/ui/shortcuts.h"

#include "editor/ui/action-list.h"

static void add_shortcuts(GtkWidget *workspace, const GArray *actions, gboolean outranks_text)
{
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_event_controller_set_propagation_phase(controller,
                                             outranks_text ? GTK_PHASE_CAPTURE : GTK_PHASE_BUBBLE);
  for (guint i = 0; i < actions->len; i++) {
    const KilnActionInfo *info = &g_array_index(actions, KilnActionInfo, i);
    if (info->keys == NULL || info->outranks_text != outranks_text)
      continue;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(info->action, &name, &target, NULL);
    GtkShortcut *shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(info->keys), gtk_named_action_new(name));
    gtk_shortcut_set_arguments(shortcut, target);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
  }
  gtk_widget_add_controller(workspace, controller);
}

void kiln_shortcuts_install(GtkWidget *workspace)
{
  g_autoptr(GArray) actions = kiln_action_list_new();
  add_shortcuts(workspace, actions, TRUE);
  add_shortcuts(workspace, actions, FALSE);
}

static char *dup_first_keys(const char *keys)
{
  return g_strndup(keys, strcspn(keys, "|"));
}

static void add_menu_item(GMenu *menu, const KilnActionInfo *info)
{
  g_autofree char *label = g_strconcat(_(info->label), info->asks ? "…" : "", NULL);
  g_autoptr(GMenuItem) item = g_menu_item_new(label, info->action);
  g_autofree char *keys = info->keys != NULL ? dup_first_keys(info->keys) : NULL;
  if (keys != NULL)
    g_menu_item_set_attribute(item, "accel", "s", keys);
  g_menu_append_item(menu, item);
}

GMenuModel *kiln_main_menu_new(void)
{
  g_autoptr(GArray) actions = kiln_action_list_new();
  GMenu *menu = g_menu_new();
  for (KilnSection section = 0; section < KILN_SECTION_TOOLS; section++) {
    g_autoptr(GMenu) items = g_menu_new();
    for (guint i = 0; i < actions->len; i++)
      if (g_array_index(actions, KilnActionInfo, i).section == section)
        add_menu_item(items, &g_array_index(actions, KilnActionInfo, i));
    g_menu_append_submenu(menu, _(kiln_section_labels[section]), G_MENU_MODEL(items));
  }
  return G_MENU_MODEL(menu);
}

void kiln_shortcuts_explain(GtkWidget *widget, const char *help, const char *action)
{
  g_autoptr(GArray) actions = kiln_action_list_new();
  g_autoptr(GString) tooltip = g_string_new(help);
  for (guint i = 0; i < actions->len; i++) {
    const KilnActionInfo *info = &g_array_index(actions, KilnActionInfo, i);
    if (info->keys == NULL || !g_str_equal(info->action, action))
      continue;
    g_autofree char *keys = dup_first_keys(info->keys);
    g_autoptr(GtkShortcutTrigger) trigger = gtk_shortcut_trigger_parse_string(keys);
    g_autofree char *label = gtk_shortcut_trigger_to_label(trigger, gtk_widget_get_display(widget));
    g_string_append_printf(tooltip, " (%s)", label);
  }
  gtk_widget_set_tooltip_text(widget, tooltip->str);
}
