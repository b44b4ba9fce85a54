#include "editor/ui/shortcuts-window.h"

#include "editor/tools/matcher.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/key-dialog.h"
#include "editor/ui/widgets.h"

enum {
  WINDOW_WIDTH = 600,
  WINDOW_HEIGHT = 660
};

static const struct {
  const char *section, *label, *keys;
} fixed_controls[] = {
    {N_("Mouse"), N_("Use the Tool"), N_("Left button")},
    {N_("Mouse"), N_("Orbit"), N_("Right-drag")},
    {N_("Mouse"), N_("Pan"), N_("Middle-drag|Shift+Right-drag")},
    {N_("Mouse"), N_("Zoom"), N_("Wheel")},
    {N_("Mouse"), N_("Add to the Selection"), N_("Shift+Click")},
    {N_("Fixed Keys"), N_("Slide the Camera"), N_("Arrows")},
    {N_("Fixed Keys"), N_("Main Menu"), N_("F10")},
    {N_("Fixed Keys"), N_("Go to a Tab"), N_("Alt+1 … Alt+9")},
    {N_("Fixed Keys"), N_("Next Control"), N_("Tab")},
};

/* Lives as long as its widget. */
typedef struct {
  const KilnActionInfo *info; /* NULL for what cannot be changed. */
  const char *section, *label;
  GtkWidget *keys, *reset;
  char *searched; /* Folded. */
} Row;

static Row *get_row(gpointer widget)
{
  return g_object_get_data(widget, "row");
}

static void row_free(gpointer row)
{
  g_free(((Row *)row)->searched);
  g_free(row);
}

static void show_keys(GtkWidget *widget, char **labels)
{
  Row *row = get_row(widget);
  kiln_box_clear(row->keys);
  for (char **label = labels; *label != NULL; label++)
    gtk_box_append(GTK_BOX(row->keys), kiln_styled(gtk_label_new(*label), "keys"));
  g_autofree char *joined = g_strjoinv(", ", labels), *name = g_strjoin(" ", row->label, joined, NULL);
  g_autofree char *text = g_strjoin(" ", name, row->section, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_free(row->searched);
  row->searched = kiln_match_dup_folded(text);
}

static void update_row(GtkWidget *widget)
{
  const Row *row = get_row(widget);
  g_auto(GStrv) keys = kiln_keymap_dup_keys(row->info);
  for (char **each = keys; *each != NULL; each++) {
    g_autofree char *spelled = *each;
    *each = kiln_keys_dup_label(spelled);
  }
  show_keys(widget, keys);
  gtk_widget_set_visible(row->reset, !kiln_keymap_is_default(row->info));
}

static void on_reset(GtkWidget *widget)
{
  kiln_key_dialog_reset(GTK_WINDOW(gtk_widget_get_root(widget)), get_row(widget)->info);
}

static GtkWidget *add_row(GtkWidget *list, const char *section, const char *label, const KilnActionInfo *info)
{
  Row *row = g_new(Row, 1);
  *row =
      (Row){info, section, label, g_object_new(GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL),
            kiln_icon_button_new("edit-undo-symbolic", _("Restore the default keys"))};
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), *title = kiln_label_new(label, "");
  gtk_widget_set_hexpand(title, TRUE);
  g_object_set(row->reset, "visible", FALSE, "name", "reset-keys", NULL);
  gtk_box_append(GTK_BOX(box), title);
  gtk_box_append(GTK_BOX(box), row->reset);
  gtk_box_append(GTK_BOX(box), row->keys);

  GtkWidget *widget = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", info != NULL, NULL);
  g_object_set_data_full(G_OBJECT(widget), "row", row, row_free);
  g_signal_connect_swapped(row->reset, "clicked", G_CALLBACK(on_reset), widget);
  gtk_list_box_append(GTK_LIST_BOX(list), widget);
  return widget;
}

static void fill(GtkWidget *list)
{
  for (gsize i = 0; i < G_N_ELEMENTS(fixed_controls); i++) {
    g_auto(GStrv) labels = g_strsplit(_(fixed_controls[i].keys), "|", -1);
    show_keys(add_row(list, _(fixed_controls[i].section), _(fixed_controls[i].label), NULL), labels);
  }
  for (int section = 0; section < KILN_N_ACTION_SECTIONS; section++) {
    KILN_FOREACH_ACTION (info) {
      if (info->section != section)
        continue;
      GtkWidget *widget = add_row(list, _(kiln_section_labels[section]), _(info->label), info);
      update_row(widget);
      g_signal_connect_object(kiln_keymap_get(), "changed", G_CALLBACK(update_row), widget,
                              G_CONNECT_SWAPPED);
    }
  }
}

static void set_header(GtkListBoxRow *widget, GtkListBoxRow *before, gpointer unused)
{
  const char *section = get_row(widget)->section;
  gboolean is_first = before == NULL || !g_str_equal(get_row(before)->section, section);
  gtk_list_box_row_set_header(widget, is_first ? kiln_label_new(section, "heading accent") : NULL);
}

static gboolean matches(GtkListBoxRow *widget, gpointer search)
{
  g_auto(KilnQuery) query = kiln_query_init(gtk_editable_get_text(search));
  return kiln_query_score(&query, "", get_row(widget)->searched) != KILN_NO_MATCH;
}

static void on_activated(GtkWidget *list, GtkListBoxRow *widget)
{
  kiln_key_dialog_show(GTK_WINDOW(gtk_widget_get_root(list)), get_row(widget)->info);
}

static void change_first(GtkEditable *search, GtkListBox *list)
{
  GtkListBoxRow *widget;
  for (int i = 0; (widget = gtk_list_box_get_row_at_index(list, i)) != NULL; i++) {
    if (get_row(widget)->info != NULL && matches(widget, search)) {
      on_activated(GTK_WIDGET(list), widget);
      return;
    }
  }
}

static void ask_to_reset(GtkWindow *window)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
      window, _("Reset All Shortcuts?"), _("Every action gets its default keys back.")));
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "reset", _("_Reset"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "reset", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect(dialog, "response::reset", G_CALLBACK(kiln_keymap_reset), NULL);
  gtk_window_present(GTK_WINDOW(dialog));
}

static GtkWidget *build_list(GtkWidget *search)
{
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  fill(list);
  gtk_list_box_set_header_func(GTK_LIST_BOX(list), set_header, NULL, NULL);
  gtk_list_box_set_filter_func(GTK_LIST_BOX(list), matches, search, NULL);
  gtk_list_box_set_placeholder(GTK_LIST_BOX(list),
                               kiln_styled(gtk_label_new(_("Nothing matches")), "dim-label empty-text"));
  g_signal_connect(list, "row-activated", G_CALLBACK(on_activated), NULL);
  g_signal_connect_object(search, "changed", G_CALLBACK(gtk_list_box_invalidate_filter), list,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(search, "activate", G_CALLBACK(change_first), list, 0);
  return kiln_scroller_new(kiln_styled(list, "navigation-sidebar shortcut-list"), GTK_POLICY_NEVER);
}

void kiln_shortcuts_window_show(GtkWindow *parent)
{
  GtkWidget *search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "shortcut-search", "placeholder-text",
                                   _("Search actions and keys"), NULL);
  GtkWidget *reset = g_object_new(GTK_TYPE_BUTTON, "name", "reset-all-keys", "label", _("Reset All…"), NULL);
  GtkWidget *header = g_object_new(
      ADW_TYPE_HEADER_BAR, "title-widget",
      adw_window_title_new(_("Keyboard Shortcuts"), _("Choose an action to change its keys")), NULL);
  adw_header_bar_pack_start(ADW_HEADER_BAR(header), reset);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), header);
  gtk_box_append(GTK_BOX(box), kiln_styled(search, "shortcut-search"));
  gtk_box_append(GTK_BOX(box), build_list(search));

  GtkWindow *window = g_object_new(ADW_TYPE_WINDOW, "title", _("Keyboard Shortcuts"), "modal", TRUE,
                                   "destroy-with-parent", TRUE, "transient-for", parent, "content", box,
                                   "default-width", WINDOW_WIDTH, "default-height", WINDOW_HEIGHT, NULL);
  g_signal_connect_swapped(reset, "clicked", G_CALLBACK(ask_to_reset), window);
  g_signal_connect_swapped(search, "stop-search", G_CALLBACK(gtk_window_close), window);
  kiln_dialog_close_on_escape(GTK_WIDGET(window));
  gtk_widget_grab_focus(search);
  gtk_window_present(window);
}
