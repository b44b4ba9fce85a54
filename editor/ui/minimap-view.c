#include "editor/ui/minimap-view.h"

#include "editor/tools/camera-commands.h"
#include "editor/tools/minimap.h"
#include "editor/ui/camera-keys.h"
#include "runtime/render/bird-view.h"

enum {
  SIDE = 150,

  /* It follows edits at its leisure, in slices short enough not to be felt. */
  DELAY_MILLISECONDS = 150,
  PAUSE_MILLISECONDS = 8,
  SLICE_MICROSECONDS = 6000,
};

struct _KilnMinimapView {
  GtkWidget parent;
  KilnSession *session;
  KilnViewport *viewport;
  GdkTexture *texture; /* NULL until the shown map has a picture. */
  guint stage_serial, revision, source;
};

G_DEFINE_FINAL_TYPE(KilnMinimapView, kiln_minimap_view, GTK_TYPE_WIDGET)

/* NULL while the minimap is not to be shown. */
static KilnToolbox *get_toolbox(KilnMinimapView *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  return state->toolbox != NULL && state->game == NULL && kiln_toolbox_shows_minimap(state->toolbox)
             ? state->toolbox
             : NULL;
}

static const KilnTerrain *get_terrain(KilnMinimapView *self)
{
  return kiln_stage_get_map(kiln_session_get_state(self->session)->stage)->terrain;
}

static void take_picture(KilnMinimapView *self, const KilnMinimap *minimap)
{
  int width, height;
  g_autoptr(GBytes) pixels = kiln_minimap_dup_pixels(minimap, &width, &height);
  self->revision = kiln_minimap_get_revision(minimap);
  g_clear_object(&self->texture);
  self->texture = gdk_memory_texture_new(width, height, GDK_MEMORY_R8G8B8, pixels, (gsize)width * 3);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static gboolean work(gpointer data)
{
  KilnMinimapView *self = data;
  self->source = 0;
  if (get_toolbox(self) == NULL || !gtk_widget_get_mapped(gtk_widget_get_parent(GTK_WIDGET(self))))
    return G_SOURCE_REMOVE;
  KilnMinimap *minimap = kiln_minimap_get(get_toolbox(self));
  if (!kiln_minimap_update(minimap, g_get_monotonic_time() + SLICE_MICROSECONDS))
    self->source = g_timeout_add(PAUSE_MILLISECONDS, work, self);
  else if (self->texture == NULL || self->revision != kiln_minimap_get_revision(minimap))
    take_picture(self, minimap);
  return G_SOURCE_REMOVE;
}

/* This runs within a frame, when it is too late to show a widget. */
static void on_view_drawn(KilnMinimapView *self)
{
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (self->source == 0 && get_toolbox(self) != NULL)
    self->source = g_timeout_add(DELAY_MILLISECONDS, work, self);
}

static void update(KilnMinimapView *self)
{
  guint serial = kiln_session_get_state(self->session)->stage_serial;
  if (serial != self->stage_serial)
    g_clear_object(&self->texture);
  self->stage_serial = serial;
  gtk_widget_set_visible(GTK_WIDGET(self), get_toolbox(self) != NULL && self->texture != NULL);
  on_view_drawn(self);
}

static float get_pixels_per_metre(KilnMinimapView *self)
{
  const KilnTerrainShape *shape = &get_terrain(self)->shape;
  return SIDE / ((float)MAX(shape->tiles_x, shape->tiles_z) * shape->tile_size);
}

static void draw_footprint(KilnMinimapView *self, cairo_t *cairo)
{
  vec2s corners[4];
  float scale = get_pixels_per_metre(self), bottom = (float)gtk_widget_get_height(GTK_WIDGET(self));
  kiln_bird_view_find_footprint(kiln_viewport_get_view(self->viewport), get_terrain(self), corners);
  for (int i = 0; i < 4; i++)
    cairo_line_to(cairo, corners[i].x * scale, bottom - corners[i].y * scale);
  cairo_close_path(cairo);
  cairo_set_source_rgba(cairo, 1, 1, 1, 0.14);
  cairo_fill_preserve(cairo);
  cairo_set_source_rgba(cairo, 1, 1, 1, 0.9);
  cairo_set_line_width(cairo, 1.25);
  cairo_stroke(cairo);
}

static void kiln_minimap_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                      int *minimum, int *natural, int *minimum_baseline,
                                      int *natural_baseline)
{
  GdkTexture *texture = KILN_MINIMAP_VIEW(widget)->texture;
  int width = texture != NULL ? gdk_texture_get_width(texture) : 1;
  int height = texture != NULL ? gdk_texture_get_height(texture) : 1;
  *minimum = *natural =
      SIDE * (orientation == GTK_ORIENTATION_HORIZONTAL ? width : height) / MAX(width, height);
}

static void kiln_minimap_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  KilnMinimapView *self = KILN_MINIMAP_VIEW(widget);
  if (self->texture == NULL || get_toolbox(self) == NULL)
    return;
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  gtk_snapshot_append_texture(snapshot, self->texture, &bounds);
  cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &bounds);
  draw_footprint(self, cairo);
  cairo_destroy(cairo);
}

static void on_drag(GtkGestureDrag *drag, double unused_x, double unused_y, KilnMinimapView *self)
{
  double x, y;
  if (get_toolbox(self) == NULL ||
      !gtk_gesture_get_point(GTK_GESTURE(drag),
                             gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)), &x, &y))
    return;
  double width = gtk_widget_get_width(GTK_WIDGET(self)), height = gtk_widget_get_height(GTK_WIDGET(self));
  float east = (float)CLAMP(x, 0, width), north = (float)CLAMP(height - y, 0, height),
        scale = get_pixels_per_metre(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->viewport));
  kiln_navigator_go_to(kiln_viewport_get_view(self->viewport), get_terrain(self), east / scale,
                       north / scale);
  kiln_viewport_interact(self->viewport);
}

KilnMinimapView *kiln_minimap_view_new(KilnSession *session, KilnViewport *viewport)
{
  KilnMinimapView *self =
      g_object_new(KILN_TYPE_MINIMAP_VIEW, "name", "minimap", "halign", GTK_ALIGN_END, "valign",
                   GTK_ALIGN_START, "overflow", GTK_OVERFLOW_HIDDEN, "visible", FALSE, "focusable", TRUE,
                   "tooltip-text", _("Minimap: click or drag to look there"), NULL);
  self->session = session;
  self->viewport = viewport;
  gtk_widget_add_css_class(GTK_WIDGET(self), "minimap");
  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  kiln_camera_keys_attach(GTK_WIDGET(self), viewport, session);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(viewport, "drawn", G_CALLBACK(on_view_drawn), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

gboolean kiln_minimap_view_is_settled(KilnMinimapView *self)
{
  return self->source == 0;
}

static void kiln_minimap_view_dispose(GObject *object)
{
  KilnMinimapView *self = KILN_MINIMAP_VIEW(object);
  g_clear_handle_id(&self->source, g_source_remove);
  g_clear_object(&self->texture);
  G_OBJECT_CLASS(kiln_minimap_view_parent_class)->dispose(object);
}

static void kiln_minimap_view_class_init(KilnMinimapViewClass *class)
{
  G_OBJECT_CLASS(class)->dispose = kiln_minimap_view_dispose;
  GTK_WIDGET_CLASS(class)->measure = kiln_minimap_view_measure;
  GTK_WIDGET_CLASS(class)->snapshot = kiln_minimap_view_snapshot;
}

static void kiln_minimap_view_init(KilnMinimapView *self)
{
}
