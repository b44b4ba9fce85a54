#include "editor/ui/code/breakpoints.h"

#include "editor/ui/live/live.h"

#define BREAKPOINT "breakpoint"
#define STOPPED "stopped"

enum {
  MARK_SIZE = 32 /* Pixels; it is shown smaller. */
};

/* Lives as long as its view. */
typedef struct {
  KilnSession *session;
  GtkSourceBuffer *buffer;
  const char *path; /* Interned. */
  GArray *lines;    /* As the session last had them. */
  int stopped_line;
} Margin;

static void margin_free(gpointer margin)
{
  g_array_unref(((Margin *)margin)->lines);
  g_free(margin);
}

static gboolean are_equal(const GArray *first, const GArray *second)
{
  return first->len == second->len &&
         (first->len == 0 || memcmp(first->data, second->data, first->len * sizeof(int)) == 0);
}

static void set_marks(const Margin *margin, const char *category, const int *lines, guint count)
{
  GtkTextIter start, end;
  gtk_text_buffer_get_bounds(GTK_TEXT_BUFFER(margin->buffer), &start, &end);
  gtk_source_buffer_remove_source_marks(margin->buffer, &start, &end, category);
  for (guint i = 0; i < count; i++)
    if (gtk_text_buffer_get_iter_at_line(GTK_TEXT_BUFFER(margin->buffer), &start, lines[i] - 1))
      gtk_source_buffer_create_source_mark(margin->buffer, NULL, category, &start);
}

/* The marks move with the text, and the session's breakpoints follow them. */
static void report_marks(Margin *margin, int toggled_line)
{
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(int));
  for (int line = 1; line <= gtk_text_buffer_get_line_count(GTK_TEXT_BUFFER(margin->buffer)); line++) {
    g_autoptr(GSList) marks =
        gtk_source_buffer_get_source_marks_at_line(margin->buffer, line - 1, BREAKPOINT);
    if ((marks != NULL) != (line == toggled_line))
      g_array_append_val(lines, line);
  }
  if (!are_equal(lines, margin->lines))
    kiln_live_set_breakpoints(margin->session, margin->path, lines);
}

static void update(GtkWidget *view)
{
  Margin *margin = g_object_get_data(G_OBJECT(view), "margin");
  const KilnLive *live = kiln_live_get(margin->session);
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < live->breakpoints->len; i++)
    if (g_array_index(live->breakpoints, KilnOrigin, i).path == margin->path)
      g_array_append_val(lines, g_array_index(live->breakpoints, KilnOrigin, i).line);
  if (!are_equal(lines, margin->lines)) {
    g_array_unref(margin->lines);
    margin->lines = g_array_ref(lines);
    set_marks(margin, BREAKPOINT, (const int *)lines->data, lines->len);
  } else if (lines->len > 0) {
    report_marks(margin, 0);
  }

  KilnOrigin stop =
      live->stack != NULL ? g_array_index(live->stack, KilnStackFrame, live->frame).origin : (KilnOrigin){0};
  int stopped_line = stop.path == margin->path ? stop.line : 0;
  if (stopped_line != margin->stopped_line)
    set_marks(margin, STOPPED, &stopped_line, stopped_line > 0);
  margin->stopped_line = stopped_line;
}

static void on_margin_pressed(GtkGesture *click, int n_presses, double x, double y, GtkTextView *view)
{
  GtkTextIter place;
  int buffer_y;
  gtk_text_view_window_to_buffer_coords(view, GTK_TEXT_WINDOW_LEFT, 0, (int)y, NULL, &buffer_y);
  gtk_text_view_get_line_at_y(view, &place, buffer_y, NULL);
  report_marks(g_object_get_data(G_OBJECT(view), "margin"), gtk_text_iter_get_line(&place) + 1);
  gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static gboolean toggle_at_cursor(GtkWidget *view, GVariant *arguments, gpointer unused)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
  GtkTextIter cursor;
  gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
  report_marks(g_object_get_data(G_OBJECT(view), "margin"), gtk_text_iter_get_line(&cursor) + 1);
  return TRUE;
}

/* An icon would take the text's colour. */
static GdkPixbuf *draw_mark(const GdkRGBA *colour, gboolean is_arrow)
{
  const double middle = MARK_SIZE / 2.0, radius = MARK_SIZE * 0.34;
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MARK_SIZE, MARK_SIZE);
  cairo_t *cairo = cairo_create(surface);
  gdk_cairo_set_source_rgba(cairo, colour);
  if (is_arrow) {
    cairo_move_to(cairo, middle - radius * 0.6, middle - radius);
    cairo_line_to(cairo, middle + radius * 1.1, middle);
    cairo_line_to(cairo, middle - radius * 0.6, middle + radius);
  } else {
    cairo_arc(cairo, middle, middle, radius, 0, 2 * G_PI);
  }
  cairo_fill(cairo);
  cairo_destroy(cairo);
  GdkPixbuf *picture = gdk_pixbuf_get_from_surface(surface, 0, 0, MARK_SIZE, MARK_SIZE);
  cairo_surface_destroy(surface);
  return picture;
}

static void describe_marks(GtkSourceView *view, const char *category, GdkRGBA colour, gboolean is_arrow)
{
  g_autoptr(GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new();
  g_autoptr(GdkPixbuf) picture = draw_mark(&colour, is_arrow);
  gtk_source_mark_attributes_set_pixbuf(attributes, picture);
  colour.alpha = is_arrow ? 0.25f : 0.12f;
  gtk_source_mark_attributes_set_background(attributes, &colour);
  gtk_source_view_set_mark_attributes(view, category, attributes, is_arrow);
}

void kiln_breakpoints_attach(GtkSourceView *view, KilnSession *session, const char *path)
{
  Margin *margin = g_new(Margin, 1);
  *margin = (Margin){session, GTK_SOURCE_BUFFER(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view))),
                     g_intern_string(path), g_array_new(FALSE, FALSE, sizeof(int))};
  g_object_set_data_full(G_OBJECT(view), "margin", margin, margin_free);
  gtk_source_view_set_show_line_marks(view, TRUE);
  describe_marks(view, BREAKPOINT, (GdkRGBA){0.88f, 0.2f, 0.22f, 1}, FALSE);
  describe_marks(view, STOPPED, (GdkRGBA){0.96f, 0.76f, 0.07f, 1}, TRUE);

  GtkWidget *gutter = GTK_WIDGET(gtk_source_view_get_gutter(view, GTK_TEXT_WINDOW_LEFT));
  GtkGesture *click = gtk_gesture_click_new();
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
  g_signal_connect(click, "pressed", G_CALLBACK(on_margin_pressed), view);
  gtk_widget_add_controller(gutter, GTK_EVENT_CONTROLLER(click));
  gtk_widget_set_tooltip_text(gutter, _("Click to stop here in play (Ctrl+F9)"));

  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys), gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>F9"),
                                                      gtk_callback_action_new(toggle_at_cursor, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(view), keys);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), view, G_CONNECT_SWAPPED);
}
