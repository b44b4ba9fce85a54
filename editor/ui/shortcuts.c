#include "editor/ui/shortcuts.h"

#include "editor/tools/catalogue.h"
#include "editor/ui/keymap.h"

#include "shared/base/messages.h"

static gboolean activate_unless_typing(GtkWidget *widget, GVariant *target, gpointer name)
{
  return GTK_IS_TEXT(gtk_root_get_focus(gtk_widget_get_root(widget))) ||
         gtk_widget_activate_action_variant(widget, name, target);
}

/* An empty text field lets Ctrl+A pass on to the widgets around it. */
static GtkShortcutAction *new_action(const char *name, const char *keys)
{
  if (g_str_equal(keys, "<Control>a"))
    return gtk_callback_action_new(activate_unless_typing, g_strdup(name), g_free);
  return gtk_named_action_new(name);
}

static void add_shortcut(GListStore *store, const char *action, const char *keys)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_action_parse_detailed_name(action, &name, &target, NULL);
  g_autoptr(GtkShortcut) shortcut =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), new_action(name, keys));
  gtk_shortcut_set_arguments(shortcut, target);
  g_list_store_append(store, shortcut);
}

/* Whatever action they are given to, plain keys belong to a text field while it has the focus. */
static gboolean outranks_text(const KilnActionInfo *info, const char *keys)
{
  guint key;
  GdkModifierType modifiers;
  gtk_accelerator_parse(keys, &key, &modifiers);
  return info->outranks_text &&
         ((modifiers & ~GDK_SHIFT_MASK) != 0 || (key >= GDK_KEY_F1 && key <= GDK_KEY_F35));
}

/* Most keyboards send another key for Tab while Shift is held. */
static const char *with_left_tab(const char *keys)
{
  g_autofree char *both =
      g_strdup_printf("%s|%.*sISO_Left_Tab", keys, (int)(strlen(keys) - strlen("Tab")), keys);
  return strstr(keys, "<Shift>") != NULL ? g_intern_string(both) : keys;
}

static void fill_shortcuts(GtkEventController *controller)
{
  GListStore *store = g_object_get_data(G_OBJECT(controller), "store");
  const char *prefix = g_object_get_data(G_OBJECT(controller), "prefix");
  gboolean captures = gtk_event_controller_get_propagation_phase(controller) == GTK_PHASE_CAPTURE;
  g_list_store_remove_all(store);
  KILN_FOREACH_ACTION (info) {
    g_auto(GStrv) keys = kiln_keymap_dup_keys(info);
    for (char **each = keys; *each != NULL; each++)
      if (g_str_has_prefix(info->action, prefix) && outranks_text(info, *each) == captures)
        add_shortcut(store, info->action, g_str_has_suffix(*each, "Tab") ? with_left_tab(*each) : *each);
  }
}

static void add_controller(GtkWidget *widget, const char *prefix, GtkPropagationPhase phase,
                           GtkShortcutScope scope)
{
  GListStore *store = g_list_store_new(GTK_TYPE_SHORTCUT);
  GtkEventController *controller = gtk_shortcut_controller_new_for_model(G_LIST_MODEL(store));
  g_object_set_data_full(G_OBJECT(controller), "store", store, g_object_unref);
  g_object_set_data(G_OBJECT(controller), "prefix", (gpointer)g_intern_string(prefix));
  gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller), scope);
  gtk_event_controller_set_propagation_phase(controller, phase);
  gtk_widget_add_controller(widget, controller);
  fill_shortcuts(controller);
  g_signal_connect_object(kiln_keymap_get(), "changed", G_CALLBACK(fill_shortcuts), controller,
                          G_CONNECT_SWAPPED);
}

void kiln_shortcuts_install(GtkWidget *widget, const char *prefix)
{
  GtkShortcutScope scope = GTK_IS_ROOT(widget) ? GTK_SHORTCUT_SCOPE_LOCAL : GTK_SHORTCUT_SCOPE_GLOBAL;
  add_controller(widget, prefix, GTK_PHASE_CAPTURE, scope);
  add_controller(widget, prefix, GTK_PHASE_BUBBLE, scope);

  /* A window keeps Enter and Space from its global shortcuts. */
  if (scope == GTK_SHORTCUT_SCOPE_GLOBAL)
    add_controller(widget, prefix, GTK_PHASE_BUBBLE, GTK_SHORTCUT_SCOPE_LOCAL);
}

static gboolean edits_map(const KilnActionInfo *info)
{
  const char *name = strchr(info->action, '.');
  const KilnCommand *command = name != NULL ? kiln_command_find(name + 1) : NULL;
  return command != NULL && !command->needs_no_map;
}

static gboolean stop_map_edits(GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event(controller);
  KILN_FOREACH_ACTION (info) {
    g_auto(GStrv) keys = kiln_keymap_dup_keys(info);
    for (char **each = keys; *each != NULL && edits_map(info); each++) {
      g_autoptr(GtkShortcutTrigger) trigger = gtk_shortcut_trigger_parse_string(*each);
      if (trigger != NULL && gtk_shortcut_trigger_trigger(trigger, event, FALSE) != GDK_KEY_MATCH_NONE)
        return GDK_EVENT_STOP;
    }
  }
  return GDK_EVENT_PROPAGATE;
}

void kiln_shortcuts_spare_map(GtkWidget *widget)
{
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect(keys, "key-pressed", G_CALLBACK(stop_map_edits), NULL);
  gtk_widget_add_controller(widget, keys);
}

static void add_menu_item(GMenu *menu, const KilnActionInfo *info)
{
  g_autofree char *label = g_strconcat(_(info->label), info->asks ? "…" : "", NULL);
  g_autoptr(GMenuItem) item = g_menu_item_new(label, info->action);
  g_auto(GStrv) keys = kiln_keymap_dup_keys(info);
  if (keys[0] != NULL)
    g_menu_item_set_attribute(item, "accel", "s", keys[0]);
  g_menu_append_item(menu, item);
}

void kiln_menu_add_actions(GMenu *menu, const char *names)
{
  g_autoptr(GMenu) section = g_menu_new();
  g_auto(GStrv) each = g_strsplit(names, " ", -1);
  for (char **name = each; *name != NULL; name++) {
    g_autofree char *action = g_strconcat("project.", *name, NULL);
    add_menu_item(section, kiln_action_find(action));
  }
  g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

static void add_section(GMenu *menu, int section)
{
  g_autoptr(GMenu) group = NULL;
  guint group_number = 0;
  KILN_FOREACH_ACTION (info) {
    if (info->section != section || info->is_not_in_menu)
      continue;
    if (group == NULL || info->group != group_number) {
      g_clear_object(&group);
      group = g_menu_new();
      group_number = info->group;
      g_menu_append_section(menu, NULL, G_MENU_MODEL(group));
    }
    add_menu_item(group, info);
  }
}

static void fill_menu(GMenu *menu)
{
  g_autoptr(GMenu) submenus = g_menu_new();
  for (int section = 0; section < KILN_SECTION_APPLICATION; section++) {
    g_autoptr(GMenu) items = g_menu_new();
    add_section(items, section);
    if (section != KILN_SECTION_TOOLS && g_menu_model_get_n_items(G_MENU_MODEL(items)) > 0)
      g_menu_append_submenu(submenus, _(kiln_section_labels[section]), G_MENU_MODEL(items));
  }
  g_menu_append_section(menu, NULL, G_MENU_MODEL(submenus));
  add_section(menu, KILN_SECTION_APPLICATION);
}

GMenuModel *kiln_main_menu_new(void)
{
  GMenu *menu = g_menu_new();
  fill_menu(menu);
  return G_MENU_MODEL(menu);
}

static void update_tooltip(GtkWidget *widget)
{
  const char *help = g_object_get_data(G_OBJECT(widget), "help");
  const KilnActionInfo *info = g_object_get_data(G_OBJECT(widget), "explained-action");
  g_autofree char *keys = info != NULL ? kiln_keymap_dup_label(info) : NULL;
  g_autofree char *tooltip = keys != NULL ? g_strdup_printf("%s (%s)", help, keys) : g_strdup(help);
  gtk_widget_set_tooltip_text(widget, tooltip);
}

void kiln_shortcuts_explain(GtkWidget *widget, const char *help, const char *action)
{
  if (g_object_get_data(G_OBJECT(widget), "help") == NULL)
    g_signal_connect_object(kiln_keymap_get(), "changed", G_CALLBACK(update_tooltip), widget,
                            G_CONNECT_SWAPPED);
  g_object_set_data_full(G_OBJECT(widget), "help", g_strdup(help), g_free);
  g_object_set_data(G_OBJECT(widget), "explained-action", (gpointer)kiln_action_find(action));
  update_tooltip(widget);
}

void kiln_shortcuts_explain_all(GtkWidget *widget)
{
  const char *name =
      GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
  if (name != NULL && gtk_widget_get_tooltip_text(widget) != NULL &&
      g_object_get_data(G_OBJECT(widget), "help") == NULL) {
    g_autofree char *action =
        g_action_print_detailed_name(name, gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget)));
    kiln_shortcuts_explain(widget, gtk_widget_get_tooltip_text(widget), action);
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    kiln_shortcuts_explain_all(child);
}
