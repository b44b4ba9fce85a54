#include "editor/ui/plugins/manager.h"

#include "editor/plugins/registry.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/widgets.h"

enum {
  WINDOW_WIDTH = 640,
  WINDOW_HEIGHT = 620,
  MARGIN = 12
};

/* Lives as long as its window. */
typedef struct {
  KilnSession *session;
  GtkWidget *window, *list, *search;
  guint revision;
} Manager;

static const char *const place_labels[] = {[KILN_PLUGIN_OF_USER] = N_("Your Plugins"),
                                           [KILN_PLUGIN_OF_SYSTEM] = N_("Installed for Everyone"),
                                           [KILN_PLUGIN_OF_KILN] = N_("Included with Kiln"),
                                           [KILN_PLUGIN_OF_PROJECT] = N_("In This Project")};

static const char *const kind_formats[KILN_N_FEATURE_KINDS] = {
    N_("Command: %s"), N_("Panel: %s"),    N_("Tool: %s"),    N_("Brush: %s"),
    N_("Check: %s"),   N_("Importer: %s"), N_("Exporter: %s")};

static KilnVfs *get_vfs(const Manager *manager)
{
  return kiln_session_get_state(manager->session)->project->vfs;
}

static const KilnPlugin *get_plugin(gpointer widget)
{
  return g_object_get_data(widget, "plugin");
}

static void choose(GtkWidget *control, Manager *manager)
{
  gboolean is_wanted = GTK_IS_SWITCH(control) && gtk_switch_get_active(GTK_SWITCH(control));
  g_autoptr(GError) error = NULL;
  if (!kiln_plugins_set_wanted(get_vfs(manager), get_plugin(control), is_wanted, &error)) {
    kiln_dialog_show_failure(manager->window, _("The Choice Could Not Be Stored"), error->message);
    kiln_plugins_reload();
  }
  kiln_session_touch(manager->session);
}

static void on_switched(GtkWidget *control, GParamSpec *property, Manager *manager)
{
  choose(control, manager);
}

/* One that has failed is otherwise tried again at every start. */
static GtkWidget *build_dismissal(Manager *manager, const KilnPlugin *plugin)
{
  g_autofree char *name = g_strconcat("dismiss-", plugin->name, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", name, "label", _("Leave Off"), "tooltip-text",
                                   _("Do not try to load it again"), "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set_data(G_OBJECT(button), "plugin", (gpointer)plugin);
  g_signal_connect(button, "clicked", G_CALLBACK(choose), manager);
  return button;
}

static char *dup_features(const KilnPlugin *plugin)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < plugin->features->len; i++) {
    const KilnFeature *feature = plugin->features->pdata[i];
    if (feature->panel != NULL)
      continue;
    g_autoptr(GString) line = g_string_new(_(kind_formats[feature->kind]));
    g_string_replace(line, "%s", _(feature->label), 1);
    g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", line->str);
  }
  return g_string_free(text, FALSE);
}

static GtkWidget *build_title(const KilnPlugin *plugin)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append(GTK_BOX(box), kiln_label_new(_(plugin->label), "heading"));
  gtk_box_append(GTK_BOX(box), kiln_label_new(plugin->version, "dim-label"));
  if (plugin->is_native) {
    GtkWidget *mark = kiln_label_new(_("native"), "dim-label caption");
    gtk_widget_set_tooltip_text(mark, _("It runs as part of Kiln, and can do all that you can"));
    gtk_box_append(GTK_BOX(box), mark);
  }
  return box;
}

static GtkWidget *build_text(const KilnPlugin *plugin)
{
  const GError *failure = kiln_plugin_get_failure(plugin);
  GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                                   "hexpand", TRUE, NULL);
  gtk_box_append(GTK_BOX(column), build_title(plugin));
  if (*plugin->description != '\0')
    gtk_box_append(GTK_BOX(column), kiln_paragraph_new(_(plugin->description), ""));

  g_autofree char *features = dup_features(plugin);
  if (failure != NULL) {
    GtkWidget *reason = kiln_paragraph_new(failure->message, "error caption monospace");
    g_object_set(reason, "selectable", TRUE, "focusable", FALSE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    gtk_box_append(GTK_BOX(column), reason);
  } else if (*features != '\0') {
    gtk_box_append(GTK_BOX(column), kiln_paragraph_new(features, "dim-label caption"));
  }
  return column;
}

static GtkWidget *build_row(Manager *manager, const KilnPlugin *plugin)
{
  g_autofree char *name = g_strconcat("enable-", plugin->name, NULL);
  GtkWidget *control = g_object_new(GTK_TYPE_SWITCH, "name", name, "valign", GTK_ALIGN_CENTER, "active",
                                    kiln_plugin_is_enabled(plugin), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, _(plugin->label),
                                 -1);
  g_object_set_data(G_OBJECT(control), "plugin", (gpointer)plugin);
  g_signal_connect(control, "notify::active", G_CALLBACK(on_switched), manager);

  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, MARGIN), "card plugin-card");
  gtk_box_append(GTK_BOX(box), build_text(plugin));
  if (kiln_plugin_get_failure(plugin) != NULL)
    gtk_box_append(GTK_BOX(box), build_dismissal(manager, plugin));
  gtk_box_append(GTK_BOX(box), control);
  g_autofree char *folder = g_filename_display_name(plugin->folder);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable", FALSE,
                                "tooltip-text", folder, NULL);
  g_object_set_data(G_OBJECT(row), "plugin", (gpointer)plugin);
  return row;
}

/* The switch that had the focus keeps it. */
static void fill(Manager *manager)
{
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(manager->window));
  const KilnPlugin *focused = focus != NULL ? get_plugin(focus) : NULL;
  manager->revision = kiln_plugins_get_revision();
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(manager->list), 0)) != NULL;)
    gtk_list_box_remove(GTK_LIST_BOX(manager->list), GTK_WIDGET(row));

  const GPtrArray *plugins = kiln_plugins_get(get_vfs(manager));
  for (guint i = 0; i < plugins->len; i++) {
    const KilnPlugin *plugin = plugins->pdata[i];
    GtkWidget *row = build_row(manager, plugin);
    gtk_list_box_append(GTK_LIST_BOX(manager->list), row);
    if (focused != NULL && focused->folder == plugin->folder)
      gtk_widget_child_focus(row, GTK_DIR_TAB_FORWARD);
  }
}

static void update(GtkWidget *window)
{
  Manager *manager = g_object_get_data(G_OBJECT(window), "manager");
  if (manager->revision != kiln_plugins_get_revision())
    fill(manager);
}

static void set_header(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  KilnPluginPlace place = get_plugin(row)->place;
  gboolean is_first = before == NULL || get_plugin(before)->place != place;
  gtk_list_box_row_set_header(row,
                              is_first ? kiln_label_new(_(place_labels[place]), "heading accent") : NULL);
}

static gboolean matches(GtkListBoxRow *row, gpointer search)
{
  const KilnPlugin *plugin = get_plugin(row);
  g_autofree char *features = dup_features(plugin);
  g_autofree char *text = g_strjoin(" ", plugin->name, _(plugin->label), features,
                                    *plugin->description != '\0' ? _(plugin->description) : NULL, NULL);
  return g_str_match_string(gtk_editable_get_text(search), text, TRUE);
}

static void reload(Manager *manager)
{
  kiln_plugins_reload();
  kiln_session_touch(manager->session);
}

static void open_folder(Manager *manager)
{
  g_autofree char *folder = kiln_plugins_dup_user_folder(), *uri = g_filename_to_uri(folder, NULL, NULL);
  g_mkdir_with_parents(folder, 0700);
  gtk_show_uri(GTK_WINDOW(manager->window), uri, GDK_CURRENT_TIME);
}

static GtkWidget *build_header(Manager *manager)
{
  GtkWidget *header = adw_header_bar_new();
  GtkWidget *again = kiln_icon_button_new("view-refresh-symbolic", _("Reload Plugins"));
  GtkWidget *folder = kiln_icon_button_new("folder-open-symbolic", _("Open Your Plugin Folder"));
  gtk_widget_set_name(again, "reload-plugins");
  g_signal_connect_swapped(again, "clicked", G_CALLBACK(reload), manager);
  g_signal_connect_swapped(folder, "clicked", G_CALLBACK(open_folder), manager);
  adw_header_bar_pack_start(ADW_HEADER_BAR(header), again);
  adw_header_bar_pack_start(ADW_HEADER_BAR(header), folder);
  return header;
}

static GtkWidget *build_list(Manager *manager)
{
  manager->list =
      kiln_styled(g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL), "plugin-list");
  GtkListBox *list = GTK_LIST_BOX(manager->list);
  gtk_list_box_set_header_func(list, set_header, NULL, NULL);
  gtk_list_box_set_filter_func(list, matches, manager->search, NULL);
  gtk_list_box_set_placeholder(list, kiln_paragraph_new(_("No plugin matches."), "dim-label empty-text"));
  g_signal_connect_object(manager->search, "search-changed", G_CALLBACK(gtk_list_box_invalidate_filter), list,
                          G_CONNECT_SWAPPED);
  GtkWidget *scroller = kiln_scroller_new(manager->list, GTK_POLICY_NEVER);
  gtk_widget_set_vexpand(scroller, TRUE);
  return scroller;
}

void kiln_plugin_manager_show(GtkWidget *parent, KilnSession *session)
{
  Manager *manager = g_new(Manager, 1);
  *manager =
      (Manager){session, .search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "plugin-search",
                                                "placeholder-text", _("Find a plugin"), "margin-start",
                                                MARGIN, "margin-end", MARGIN, "margin-top", MARGIN, NULL)};
  gtk_accessible_update_property(GTK_ACCESSIBLE(manager->search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Find a plugin"), -1);
  g_autofree char *folder = kiln_plugins_dup_user_folder(), *shown = g_filename_display_name(folder);
  g_autofree char *advice = g_strdup_printf(
      _("To add a plugin, put its folder into %s, or into plugins/ in the project, and reload."), shown);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), build_header(manager));
  gtk_box_append(GTK_BOX(box), manager->search);
  gtk_box_append(GTK_BOX(box), build_list(manager));
  gtk_box_append(GTK_BOX(box), kiln_paragraph_new(advice, "dim-label caption plugin-advice"));
  manager->window = g_object_new(ADW_TYPE_WINDOW, "title", _("Plugins"), "modal", TRUE, "destroy-with-parent",
                                 TRUE, "transient-for", gtk_widget_get_root(parent), "default-width",
                                 WINDOW_WIDTH, "default-height", WINDOW_HEIGHT, "content", box, NULL);
  g_object_set_data_full(G_OBJECT(manager->window), "manager", manager, g_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), manager->window, G_CONNECT_SWAPPED);
  g_signal_connect_swapped(manager->search, "stop-search", G_CALLBACK(gtk_window_close), manager->window);
  kiln_dialog_close_on_escape(manager->window);
  fill(manager);
  gtk_widget_grab_focus(manager->search);
  gtk_window_present(GTK_WINDOW(manager->window));
}
