#include "editor/ui/widgets.h"

#include <gtksourceview/gtksource.h>

GtkWidget *kiln_styled(GtkWidget *widget, const char *style)
{
  g_auto(GStrv) classes = g_strsplit(style, " ", -1);
  for (char **name = classes; *name != NULL; name++)
    gtk_widget_add_css_class(widget, *name);
  return widget;
}

GtkWidget *kiln_label_new(const char *text, const char *style)
{
  return kiln_styled(
      g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
      style);
}

GtkWidget *kiln_paragraph_new(const char *text, const char *style)
{
  return kiln_styled(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, NULL),
                     style);
}

char *kiln_dup_sentence(const char *message)
{
  g_autofree char *valid = g_utf8_make_valid(message, -1);
  GString *sentence = g_string_new(valid);
  gboolean starts_with_word = valid[strcspn(valid, " /.:_")] == ' ';
  if (starts_with_word) {
    g_string_erase(sentence, 0, g_utf8_next_char(valid) - valid);
    g_string_prepend_unichar(sentence, g_unichar_totitle(g_utf8_get_char(valid)));
  }
  if (sentence->len > 0 && strchr(".?!", sentence->str[sentence->len - 1]) == NULL)
    g_string_append_c(sentence, '.');
  return g_string_free(sentence, FALSE);
}

/* An overlay gives it the height that it would need at its narrowest, whose middle may be out of sight. */
GtkWidget *kiln_empty_text_new(void)
{
  GtkWidget *label = kiln_paragraph_new("", "dim-label empty-text");
  g_object_set(label, "xalign", 0.5, "yalign", 0.0, "justify", GTK_JUSTIFY_CENTER, "can-target", FALSE, NULL);
  return label;
}

void kiln_label_set_or_hide(GtkWidget *label, const char *text)
{
  if (g_strcmp0(gtk_label_get_text(GTK_LABEL(label)), text != NULL ? text : "") != 0)
    gtk_label_set_text(GTK_LABEL(label), text != NULL ? text : "");
  gtk_widget_set_visible(label, text != NULL);
}

void kiln_switch_show(GtkWidget *control, gboolean is_on)
{
  if (gtk_switch_get_active(GTK_SWITCH(control)) != (is_on != FALSE))
    gtk_switch_set_active(GTK_SWITCH(control), is_on);
}

GtkWidget *kiln_slider_new(double min, double max, double step)
{
  GtkWidget *slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, min, max, step);
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(slider);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
      gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
  }
  return slider;
}

static void close_popover(GtkWidget *search)
{
  GtkWidget *popover = gtk_widget_get_ancestor(search, GTK_TYPE_POPOVER);
  if (popover != NULL)
    gtk_popover_popdown(GTK_POPOVER(popover));
}

void kiln_search_close_popover_on_escape(GtkWidget *search)
{
  g_signal_connect(search, "stop-search", G_CALLBACK(close_popover), NULL);
}

static void follow_children(GtkPaned *split)
{
  GtkWidget *start = gtk_paned_get_start_child(split), *end = gtk_paned_get_end_child(split);
  gboolean has_handle =
      start != NULL && end != NULL && gtk_widget_get_visible(start) && gtk_widget_get_visible(end);
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(split));
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_GESTURE_DRAG(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                 has_handle ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
  }
}

void kiln_split_watch_child(GtkWidget *child)
{
  GtkPaned *split = GTK_PANED(gtk_widget_get_parent(child));
  follow_children(split);
  g_signal_connect_object(child, "notify::visible", G_CALLBACK(follow_children), split, G_CONNECT_SWAPPED);
}

GtkWidget *kiln_icon_button_new(const char *icon, const char *tooltip)
{
  return kiln_styled(g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip, "valign",
                                  GTK_ALIGN_CENTER, NULL),
                     "flat");
}

GtkWidget *kiln_scroller_new(GtkWidget *child, GtkPolicyType horizontal)
{
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy", horizontal, "vexpand",
                      TRUE, NULL);
}

void kiln_box_clear(GtkWidget *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(box)) != NULL;)
    gtk_box_remove(GTK_BOX(box), child);
}

static void follow_dark_style(GtkSourceBuffer *buffer)
{
  gboolean is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  GtkSourceStyleSchemeManager *schemes = gtk_source_style_scheme_manager_get_default();
  gtk_source_buffer_set_style_scheme(
      buffer, gtk_source_style_scheme_manager_get_scheme(schemes, is_dark ? "Adwaita-dark" : "Adwaita"));
}

GtkWidget *kiln_code_view_new(const char *path)
{
  GtkSourceLanguage *language =
      gtk_source_language_manager_guess_language(gtk_source_language_manager_get_default(), path, NULL);
  g_autoptr(GtkSourceBuffer) buffer =
      g_object_new(GTK_SOURCE_TYPE_BUFFER, "language", language, "enable-undo", FALSE, NULL);
  follow_dark_style(buffer);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_dark_style),
                          buffer, G_CONNECT_SWAPPED);
  GtkWidget *view = g_object_new(GTK_SOURCE_TYPE_VIEW, "buffer", buffer, "monospace", TRUE, "auto-indent",
                                 TRUE, "tab-width", 2, "insert-spaces-instead-of-tabs", TRUE, "top-margin", 8,
                                 "bottom-margin", 64, "left-margin", 8, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, path, -1);
  return view;
}

char *kiln_code_view_dup_text(GtkWidget *view)
{
  char *text;
  g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), "text", &text, NULL);
  return text;
}

static gboolean continues_character(char byte)
{
  return ((guchar)byte & 0xC0) == 0x80;
}

void kiln_code_view_set_text(GtkWidget *view, const char *text)
{
  g_autofree char *old = kiln_code_view_dup_text(view);
  gsize old_end = strlen(old), new_end = strlen(text), start = 0;
  if (g_str_equal(old, text))
    return;

  while (old[start] == text[start])
    start++;
  while (start > 0 && continues_character(text[start]))
    start--;
  while (old_end > start && new_end > start && old[old_end - 1] == text[new_end - 1]) {
    old_end--;
    new_end--;
  }
  while (continues_character(text[new_end])) {
    old_end++;
    new_end++;
  }

  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
  GtkTextIter from, to;
  gtk_text_buffer_get_iter_at_offset(buffer, &from, (int)g_utf8_strlen(old, (gssize)start));
  gtk_text_buffer_get_iter_at_offset(buffer, &to, (int)g_utf8_strlen(old, (gssize)old_end));
  gtk_text_buffer_delete(buffer, &from, &to);
  gtk_text_buffer_insert(buffer, &from, text + start, (int)(new_end - start));
}

GtkWidget *kiln_card_new(const char *heading)
{
  GtkWidget *card = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2), "card settings");
  gtk_box_append(GTK_BOX(card), kiln_label_new(heading, "heading"));
  return card;
}

GtkWidget *kiln_card_new_with_buttons(const char *heading, GtkWidget *const *buttons)
{
  GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), *label = kiln_label_new(heading, "heading");
  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(GTK_BOX(header), label);
  for (GtkWidget *const *button = buttons; *button != NULL; button++)
    gtk_box_append(GTK_BOX(header), *button);
  GtkWidget *card = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2), "card settings");
  gtk_box_append(GTK_BOX(card), header);
  return card;
}
