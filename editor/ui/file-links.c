#include "editor/ui/file-links.h"

#define LINK_TAG "link"

static KilnSession *get_session(GtkTextView *view)
{
  return g_object_get_data(G_OBJECT(view), "session");
}

void kiln_file_links_mark(GtkTextView *view, int offset, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
  KilnVfs *vfs = kiln_session_get_state(get_session(view))->project->vfs;
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(g_object_get_data(G_OBJECT(view), "pattern"), text, 0, &match);
       g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_autofree char *path = g_match_info_fetch(match, 1);
    int first, last;
    if (!kiln_vfs_exists(vfs, path) || !g_match_info_fetch_pos(match, 0, &first, &last))
      continue;
    GtkTextIter start, end;
    gtk_text_buffer_get_iter_at_offset(buffer, &start, offset + (int)g_utf8_strlen(text, first));
    gtk_text_buffer_get_iter_at_offset(buffer, &end, offset + (int)g_utf8_strlen(text, last));
    gtk_text_buffer_apply_tag_by_name(buffer, LINK_TAG, &start, &end);
  }
}

/* NULL if there is no link at that point of the widget. */
static char *dup_link(GtkTextView *view, double x, double y)
{
  GtkTextTag *tag =
      gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(gtk_text_view_get_buffer(view)), LINK_TAG);
  GtkTextIter start;
  int buffer_x, buffer_y;
  gtk_text_view_window_to_buffer_coords(view, GTK_TEXT_WINDOW_WIDGET, (int)x, (int)y, &buffer_x, &buffer_y);
  if (!gtk_text_view_get_iter_at_location(view, &start, buffer_x, buffer_y) ||
      !gtk_text_iter_has_tag(&start, tag))
    return NULL;
  GtkTextIter end = start;
  if (!gtk_text_iter_starts_tag(&start, tag))
    gtk_text_iter_backward_to_tag_toggle(&start, tag);
  gtk_text_iter_forward_to_tag_toggle(&end, tag);
  return gtk_text_iter_get_text(&start, &end);
}

static void on_released(GtkTextView *view, int n_presses, double x, double y)
{
  g_autofree char *link = dup_link(view, x, y);
  char *colon = link != NULL ? strrchr(link, ':') : NULL;
  if (colon == NULL || gtk_text_buffer_get_has_selection(gtk_text_view_get_buffer(view)))
    return;
  *colon = '\0';
  kiln_session_open(get_session(view), link, (int)g_ascii_strtoll(colon + 1, NULL, 10));
}

static void on_motion(GtkTextView *view, double x, double y)
{
  g_autofree char *link = dup_link(view, x, y);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(view), link != NULL ? "pointer" : "text");
}

void kiln_file_links_attach(GtkTextView *view, KilnSession *session)
{
  g_object_set_data(G_OBJECT(view), "session", session);
  g_object_set_data_full(G_OBJECT(view), "pattern", g_regex_new("([^\\s:(]+\\.\\w+):\\d{1,8}", 0, 0, NULL),
                         (GDestroyNotify)g_regex_unref);
  gtk_text_buffer_create_tag(gtk_text_view_get_buffer(view), LINK_TAG, "underline", PANGO_UNDERLINE_SINGLE,
                             NULL);

  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), view);
  gtk_widget_add_controller(GTK_WIDGET(view), GTK_EVENT_CONTROLLER(click));
  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), view);
  gtk_widget_add_controller(GTK_WIDGET(view), motion);
}
