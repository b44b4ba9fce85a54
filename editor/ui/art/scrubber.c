#include "editor/ui/art/scrubber.h"

#include "editor/ui/art/drawing.h"

#include <math.h>

/* In pixels. Markers and their names are above the track. */
#define MARGIN 8.0
#define TRACK_TOP 20.0
#define TRACK_HEIGHT 16.0
#define MARKER_RADIUS 6.0
#define MARKER_MIDDLE 10.0

enum {
  NO_MARKER = -1
};

struct _KilnScrubber {
  GtkDrawingArea parent;
  GArray *markers;
  gboolean are_movable;
  double playhead;
  guint n_frames;
  int held;
  double grab_offset; /* From the pointer to the held marker, as a share. */
};

G_DEFINE_FINAL_TYPE(KilnScrubber, kiln_scrubber, GTK_TYPE_DRAWING_AREA)

static double get_length(KilnScrubber *self)
{
  return MAX(gtk_widget_get_width(GTK_WIDGET(self)) - 2 * MARGIN, 1);
}

static double to_pixels(KilnScrubber *self, double at)
{
  return round(MARGIN + at * get_length(self));
}

static double to_share(KilnScrubber *self, double x)
{
  return (x - MARGIN) / get_length(self);
}

static guint count_markers(const KilnScrubber *self)
{
  return self->markers != NULL ? self->markers->len : 0;
}

static const KilnOutlineMarker *get_marker(const KilnScrubber *self, guint index)
{
  return &g_array_index(self->markers, KilnOutlineMarker, index);
}

static void draw_track(KilnScrubber *self, cairo_t *cairo)
{
  const double least_pitch = 6;
  GtkWidget *widget = GTK_WIDGET(self);
  kiln_drawing_use_ink(widget, cairo, 0.1);
  kiln_drawing_trace_rounded(cairo, MARGIN, TRACK_TOP, get_length(self), TRACK_HEIGHT, 4);
  cairo_fill_preserve(cairo);
  cairo_save(cairo);
  cairo_clip(cairo);
  kiln_drawing_use_accent(widget, cairo, 0.45);
  cairo_rectangle(cairo, 0, TRACK_TOP, to_pixels(self, self->playhead), TRACK_HEIGHT);
  cairo_fill(cairo);
  cairo_restore(cairo);

  guint stride = (guint)ceil(self->n_frames * least_pitch / get_length(self));
  kiln_drawing_use_ink(widget, cairo, 0.25);
  for (guint frame = stride; frame < self->n_frames; frame += stride)
    cairo_rectangle(cairo, to_pixels(self, (double)frame / self->n_frames), TRACK_TOP + TRACK_HEIGHT - 5, 1,
                    5);
  cairo_fill(cairo);
}

/* Its name goes on whichever side has more room before the next marker or the end. */
static void draw_marker(KilnScrubber *self, cairo_t *cairo, const KilnOutlineMarker *marker)
{
  double x = to_pixels(self, marker->at), left = 0, right = gtk_widget_get_width(GTK_WIDGET(self));
  for (guint i = 0; i < count_markers(self); i++) {
    double other = to_pixels(self, get_marker(self, i)->at), halfway = (other + x) / 2;
    if (other < x || (other == x && get_marker(self, i) < marker))
      left = fmax(left, halfway);
    else if (get_marker(self, i) != marker)
      right = fmin(right, halfway);
  }
  cairo_set_source_rgba(cairo, 0.98, 0.7, 0.2, self->are_movable ? 1 : 0.6);
  cairo_move_to(cairo, x - MARKER_RADIUS, MARKER_MIDDLE);
  cairo_line_to(cairo, x, MARKER_MIDDLE - MARKER_RADIUS);
  cairo_line_to(cairo, x + MARKER_RADIUS, MARKER_MIDDLE);
  cairo_line_to(cairo, x, MARKER_MIDDLE + MARKER_RADIUS);
  cairo_rectangle(cairo, x - 0.5, MARKER_MIDDLE + MARKER_RADIUS, 1, TRACK_TOP + TRACK_HEIGHT - 16);
  cairo_fill(cairo);

  const double ample = 70;
  gboolean is_right = right - x >= fmin(x - left, ample);
  cairo_save(cairo);
  cairo_rectangle(cairo, left, 0, right - left, TRACK_TOP);
  cairo_clip(cairo);
  kiln_drawing_use_ink(GTK_WIDGET(self), cairo, 0.8);
  kiln_drawing_write(GTK_WIDGET(self), cairo, marker->name, x + (is_right ? 1 : -1) * (MARKER_RADIUS + 3), 2,
                     !is_right);
  cairo_restore(cairo);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer unused)
{
  KilnScrubber *self = KILN_SCRUBBER(area);
  draw_track(self, cairo);
  for (guint i = 0; i < count_markers(self); i++)
    draw_marker(self, cairo, get_marker(self, i));
  kiln_drawing_use_ink(GTK_WIDGET(self), cairo, self->n_frames > 0);
  kiln_drawing_trace_rounded(cairo, to_pixels(self, self->playhead) - 2, TRACK_TOP - 3, 4, TRACK_HEIGHT + 6,
                             2);
  cairo_fill(cairo);
}

static int find_marker(KilnScrubber *self, double x, double y)
{
  int found = NO_MARKER;
  double least = MARKER_RADIUS + 3;
  for (guint i = 0; y < TRACK_TOP && i < count_markers(self); i++) {
    if (fabs(to_pixels(self, get_marker(self, i)->at) - x) <= least) {
      least = fabs(to_pixels(self, get_marker(self, i)->at) - x);
      found = (int)i;
    }
  }
  return found;
}

static void drag_to(gpointer data, double x, double y)
{
  KilnScrubber *self = data;
  double at = CLAMP(to_share(self, x) + self->grab_offset, 0, 1);
  if (self->held != NO_MARKER && (!self->are_movable || (guint)self->held >= count_markers(self)))
    return;
  if (self->held != NO_MARKER) {
    at = round(at * 100) / 100;
    g_signal_emit_by_name(self, "marker-moved", self->held, at);
  }
  g_signal_emit_by_name(self, "scrubbed", at);
}

static void grab(gpointer data, double x, double y)
{
  KilnScrubber *self = data;
  self->held = find_marker(self, x, y);
  double at = self->held != NO_MARKER ? get_marker(self, (guint)self->held)->at : to_share(self, x);
  self->grab_offset = at - to_share(self, x);
  g_signal_emit_by_name(self, "scrubbed", CLAMP(at, 0, 1));
  if (self->held != NO_MARKER)
    g_signal_emit_by_name(self, "marker-chosen", self->held);
}

static void on_motion(KilnScrubber *self, double x, double y)
{
  gboolean can_move = self->are_movable && find_marker(self, x, y) != NO_MARKER;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), can_move ? "ew-resize" : NULL);
}

static gboolean on_key(KilnScrubber *self, guint key)
{
  int step = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  if (step == 0 || self->n_frames == 0)
    return GDK_EVENT_PROPAGATE;
  double frame = round(self->playhead * self->n_frames) + step;
  g_signal_emit_by_name(self, "scrubbed", CLAMP(frame / self->n_frames, 0, 1));
  return GDK_EVENT_STOP;
}

KilnScrubber *kiln_scrubber_new(void)
{
  KilnScrubber *self = g_object_new(KILN_TYPE_SCRUBBER, "name", "scrubber", "hexpand", TRUE, "content-height",
                                    (int)(TRACK_TOP + TRACK_HEIGHT + 6), "content-width", 100, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("The moment of the animation"), -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  kiln_drawing_take_drags(GTK_WIDGET(self), grab, drag_to, self);
  GtkEventController *keys = gtk_event_controller_key_new(), *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  gtk_widget_add_controller(GTK_WIDGET(self), motion);
  return self;
}

void kiln_scrubber_set_markers(KilnScrubber *self, GArray *markers, gboolean are_movable)
{
  g_clear_pointer(&self->markers, g_array_unref);
  self->markers = markers != NULL ? g_array_ref(markers) : NULL;
  self->are_movable = are_movable;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void kiln_scrubber_set_playhead(KilnScrubber *self, double at, guint n_frames)
{
  if (to_pixels(self, at) != to_pixels(self, self->playhead) || n_frames != self->n_frames)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->playhead = at;
  self->n_frames = n_frames;
}

static void kiln_scrubber_finalize(GObject *object)
{
  g_clear_pointer(&KILN_SCRUBBER(object)->markers, g_array_unref);
  G_OBJECT_CLASS(kiln_scrubber_parent_class)->finalize(object);
}

static void add_signal(const char *name, guint n_parameters, GType first, GType second)
{
  g_signal_new(name, KILN_TYPE_SCRUBBER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, n_parameters,
               first, second);
}

static void kiln_scrubber_class_init(KilnScrubberClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_scrubber_finalize;
  add_signal("scrubbed", 1, G_TYPE_DOUBLE, 0);
  add_signal("marker-chosen", 1, G_TYPE_INT, 0);
  add_signal("marker-moved", 2, G_TYPE_INT, G_TYPE_DOUBLE);
}

static void kiln_scrubber_init(KilnScrubber *self)
{
}
