#include "editor/ui/code/find-bar.h"

#include "editor/ui/widgets.h"

/* Lives as long as its box. */
typedef struct {
  GtkWidget *box, *count;
  GtkTextView *view;
  GtkEditable *search, *replacement;
  GtkSourceSearchContext *context; /* NULL until the bar is first opened. */
} Bar;

static void bar_free(gpointer bar)
{
  g_clear_object(&((Bar *)bar)->context);
  g_free(bar);
}

static void show_count(GtkWidget *box)
{
  const Bar *bar = g_object_get_data(G_OBJECT(box), "bar");
  int count = gtk_source_search_context_get_occurrences_count(bar->context);
  g_autofree char *text = g_strdup_printf(ngettext("%d match", "%d matches", count), count);
  gtk_label_set_text(GTK_LABEL(bar->count),
                     count >= 0 && *gtk_editable_get_text(bar->search) != '\0' ? text : "");
}

/* With a `direction` of 0, the match that is selected counts too. */
static void go_to_match(Bar *bar, int direction)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(bar->view);
  GtkTextIter from, to, start, end;
  gtk_text_buffer_get_selection_bounds(buffer, &from, &to);
  gboolean is_found =
      direction < 0
          ? gtk_source_search_context_backward(bar->context, &from, &start, &end, NULL)
          : gtk_source_search_context_forward(bar->context, direction > 0 ? &to : &from, &start, &end, NULL);
  if (!is_found)
    return;
  gtk_text_buffer_select_range(buffer, &start, &end);
  gtk_text_view_scroll_to_mark(bar->view, gtk_text_buffer_get_insert(buffer), 0.2, FALSE, 0, 0);
}

static void go_to_next(Bar *bar)
{
  go_to_match(bar, 1);
}

static void go_to_previous(Bar *bar)
{
  go_to_match(bar, -1);
}

static void on_typed(Bar *bar)
{
  const char *text = gtk_editable_get_text(bar->search);
  g_autofree char *lower = g_utf8_strdown(text, -1);
  g_object_set(gtk_source_search_context_get_settings(bar->context), "search-text", text, "case-sensitive",
               !g_str_equal(lower, text), "wrap-around", TRUE, NULL);
  go_to_match(bar, 0);
}

static void replace_one(Bar *bar)
{
  GtkTextIter start, end;
  if (gtk_text_buffer_get_selection_bounds(gtk_text_view_get_buffer(bar->view), &start, &end))
    gtk_source_search_context_replace(bar->context, &start, &end, gtk_editable_get_text(bar->replacement), -1,
                                      NULL);
  go_to_next(bar);
}

static void replace_all(Bar *bar)
{
  gtk_source_search_context_replace_all(bar->context, gtk_editable_get_text(bar->replacement), -1, NULL);
}

static void close_bar(Bar *bar)
{
  gtk_source_search_context_set_highlight(bar->context, FALSE);
  gtk_widget_grab_focus(GTK_WIDGET(bar->view));
  gtk_widget_set_visible(bar->box, FALSE);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer bar)
{
  close_bar(bar);
  return TRUE;
}

static gboolean open_bar(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  Bar *bar = data;
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(bar->view);
  if (bar->context == NULL) {
    bar->context = gtk_source_search_context_new(GTK_SOURCE_BUFFER(buffer), NULL);
    g_signal_connect_object(bar->context, "notify::occurrences-count", G_CALLBACK(show_count), bar->box,
                            G_CONNECT_SWAPPED);
  }
  GtkTextIter start, end;
  if (gtk_text_buffer_get_selection_bounds(buffer, &start, &end) &&
      gtk_text_iter_get_line(&start) == gtk_text_iter_get_line(&end)) {
    g_autofree char *selected = gtk_text_iter_get_text(&start, &end);
    gtk_editable_set_text(bar->search, selected);
  }
  gtk_source_search_context_set_highlight(bar->context, TRUE);
  gtk_widget_set_visible(bar->box, TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(bar->search));
  gtk_editable_select_region(bar->search, 0, -1);
  return TRUE;
}

static void add_key(GtkWidget *widget, const char *keys, GtkShortcutFunc pressed, Bar *bar)
{
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(controller),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_callback_action_new(pressed, bar, NULL)));
  gtk_widget_add_controller(widget, controller);
}

static void add_button(Bar *bar, GtkWidget *button, const char *name, void (*clicked)(Bar *bar))
{
  gtk_widget_set_name(button, name);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), bar);
  gtk_box_append(GTK_BOX(bar->box), button);
}

static GtkEditable *add_entry(Bar *bar, const char *name, const char *label, void (*activated)(Bar *bar))
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", name, "placeholder-text", label, "hexpand", TRUE,
                                  "width-chars", 6, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(activated), bar);
  gtk_box_append(GTK_BOX(bar->box), entry);
  return GTK_EDITABLE(entry);
}

GtkWidget *kiln_find_bar_new(GtkSourceView *view)
{
  Bar *bar = g_new0(Bar, 1);
  bar->view = GTK_TEXT_VIEW(view);
  bar->box =
      kiln_styled(g_object_new(GTK_TYPE_BOX, "spacing", 4, "visible", FALSE, NULL), "document-header dense");
  g_object_set_data_full(G_OBJECT(bar->box), "bar", bar, bar_free);
  bar->search = add_entry(bar, "find", _("Find"), go_to_next);
  g_signal_connect_swapped(bar->search, "changed", G_CALLBACK(on_typed), bar);
  bar->count = kiln_label_new("", "dim-label numeric");
  gtk_box_append(GTK_BOX(bar->box), bar->count);
  add_button(bar, kiln_icon_button_new("go-up-symbolic", _("Previous match")), "find-previous",
             go_to_previous);
  add_button(bar, kiln_icon_button_new("go-down-symbolic", _("Next match")), "find-next", go_to_next);
  bar->replacement = add_entry(bar, "replacement", _("Replace with"), replace_one);
  add_button(bar, gtk_button_new_with_label(_("Replace")), "replace-one", replace_one);
  add_button(bar, gtk_button_new_with_label(_("All")), "replace-all", replace_all);
  add_button(bar, kiln_icon_button_new("window-close-symbolic", _("Close")), "find-close", close_bar);
  add_key(GTK_WIDGET(view), "<Control>f", open_bar, bar);
  add_key(bar->box, "<Control>f", open_bar, bar);
  add_key(bar->box, "Escape", on_escape, bar);
  return bar->box;
}
