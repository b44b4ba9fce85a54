#include "editor/ui/resize-plan.h"

#include "editor/project/heightmap.h"
#include "editor/ui/widgets.h"
#include "runtime/water/rivers.h"

enum {
  RELIEF_SIDE = 512,
  MARGIN = 36,
  LONG_STEP = 16, /* Tiles, for an arrow key with Shift. */
  MOST_DOTS = 20000
};

/* Where tiles of the new map lie in the widget. North is up. */
typedef struct {
  double pixels_per_tile, origin_x, origin_y;
} Layout;

typedef struct {
  KilnEntityId id;
  KilnPoint at;
} Place;

struct _KilnResizePlan {
  GtkDrawingArea parent;
  KilnTerrainShape old;
  KilnResize resize;
  cairo_surface_t *relief;
  GArray *places; /* Place, for each entity. */
  GArray *waters; /* KilnWaterSource. */

  Layout layout; /* It holds still during a drag. */
  gboolean is_dragging;
  int dragged_east, dragged_north;
};

G_DEFINE_FINAL_TYPE(KilnResizePlan, kiln_resize_plan, GTK_TYPE_DRAWING_AREA)

static Layout fit_both_maps(const KilnResizePlan *self, int width, int height)
{
  const KilnResize *resize = &self->resize;
  double west = MIN(0, resize->east), east = MAX(resize->shape.tiles_x, resize->east + self->old.tiles_x);
  double south = MIN(0, resize->north), north = MAX(resize->shape.tiles_z, resize->north + self->old.tiles_z);
  double scale =
      fmax(fmin((width - 2.0 * MARGIN) / (east - west), (height - 2.0 * MARGIN) / (north - south)), 1e-3);
  return (Layout){scale, (width - (east + west) * scale) / 2, (height + (north + south) * scale) / 2};
}

static void trace_tiles(cairo_t *cairo, const Layout *layout, KilnRect tiles)
{
  double scale = layout->pixels_per_tile;
  cairo_rectangle(cairo, layout->origin_x + tiles.x * scale,
                  layout->origin_y - (tiles.z + tiles.depth) * scale, tiles.width * scale,
                  tiles.depth * scale);
}

static void draw_relief(const KilnResizePlan *self, cairo_t *cairo, KilnRect tiles)
{
  const Layout *layout = &self->layout;
  double scale = layout->pixels_per_tile;
  cairo_save(cairo);
  trace_tiles(cairo, layout, tiles);
  cairo_translate(cairo, layout->origin_x + tiles.x * scale,
                  layout->origin_y - (tiles.z + tiles.depth) * scale);
  cairo_scale(cairo, tiles.width * scale / cairo_image_surface_get_width(self->relief),
              tiles.depth * scale / cairo_image_surface_get_height(self->relief));
  cairo_set_source_surface(cairo, self->relief, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
  cairo_fill(cairo);
  cairo_restore(cairo);
}

static gboolean falls(const KilnResizePlan *self, guint index)
{
  Place place = g_array_index(self->places, Place, index);
  return kiln_resize_drops(&self->resize, &self->old, self->waters, place.id, place.at);
}

static void draw_entities(const KilnResizePlan *self, cairo_t *cairo, gboolean fallen, double side)
{
  const Layout *layout = &self->layout;
  for (guint i = 0; i < self->places->len; i += 1 + self->places->len / MOST_DOTS) {
    if (falls(self, i) != fallen)
      continue;
    KilnPoint place = g_array_index(self->places, Place, i).at;
    double x =
        layout->origin_x + (place.x / self->old.tile_size + self->resize.east) * layout->pixels_per_tile;
    double y =
        layout->origin_y - (place.z / self->old.tile_size + self->resize.north) * layout->pixels_per_tile;
    cairo_rectangle(cairo, round(x - side / 2), round(y - side / 2), side, side);
  }
  cairo_fill(cairo);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer unused)
{
  KilnResizePlan *self = KILN_RESIZE_PLAN(area);
  if (!self->is_dragging)
    self->layout = fit_both_maps(self, width, height);
  KilnRect new_map = {0, 0, self->resize.shape.tiles_x, self->resize.shape.tiles_z};
  KilnRect old_map = {self->resize.east, self->resize.north, self->old.tiles_x, self->old.tiles_z};
  double dot = self->places->len > MOST_DOTS / 10 ? 1 : 3;

  cairo_set_source_rgba(cairo, 0.21, 0.52, 0.89, 0.2);
  trace_tiles(cairo, &self->layout, new_map);
  cairo_fill(cairo);
  draw_relief(self, cairo, old_map);
  cairo_set_source_rgba(cairo, 0.05, 0.1, 0.05, 0.7);
  draw_entities(self, cairo, FALSE, dot);

  cairo_set_source_rgba(cairo, 0.1, 0.1, 0.12, 0.65);
  cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
  trace_tiles(cairo, &self->layout, old_map);
  trace_tiles(cairo, &self->layout, kiln_rect_intersect(old_map, new_map));
  cairo_fill(cairo);
  cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING);
  cairo_set_source_rgb(cairo, 1, 0.36, 0.33);
  draw_entities(self, cairo, TRUE, dot + 1);

  cairo_set_source_rgb(cairo, 0.38, 0.65, 0.95);
  trace_tiles(cairo, &self->layout, new_map);
  cairo_stroke(cairo);
}

static void on_drag_begin(KilnResizePlan *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->is_dragging = TRUE;
  self->dragged_east = self->dragged_north = 0;
}

static void on_drag_update(KilnResizePlan *self, double right, double down)
{
  int east = (int)lround(right / self->layout.pixels_per_tile),
      north = (int)lround(-down / self->layout.pixels_per_tile);
  g_signal_emit_by_name(self, "dragged", east - self->dragged_east, north - self->dragged_north);
  self->dragged_east = east;
  self->dragged_north = north;
}

static void on_drag_end(KilnResizePlan *self)
{
  self->is_dragging = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_key(KilnResizePlan *self, guint key, guint code, GdkModifierType modifiers)
{
  int east = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int north = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
  if (east == 0 && north == 0)
    return GDK_EVENT_PROPAGATE;
  int step = (modifiers & GDK_SHIFT_MASK) != 0 ? LONG_STEP : 1;
  g_signal_emit_by_name(self, "dragged", east * step, north * step);
  return GDK_EVENT_STOP;
}

static cairo_surface_t *new_relief(KilnStage *stage)
{
  const KilnTerrain *terrain = kiln_stage_get_map(stage)->terrain;
  const KilnEnvironment *environment = kiln_stage_get_environment(stage);
  KilnHeightmap heights = kiln_heightmap_of_terrain(terrain);
  KilnRelief relief = kiln_heightmap_draw_relief(
      &heights, &terrain->shape, RELIEF_SIDE, environment->has_water ? environment->water_height : -INFINITY);
  g_autoptr(GBytes) pixels = relief.pixels;
  g_autoptr(GdkTexture) texture = gdk_memory_texture_new(
      relief.width, relief.height, GDK_MEMORY_R8G8B8A8_PREMULTIPLIED, pixels, (gsize)relief.width * 4);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, relief.width, relief.height);
  gdk_texture_download(texture, cairo_image_surface_get_data(surface),
                       cairo_image_surface_get_stride(surface));
  cairo_surface_mark_dirty(surface);
  return surface;
}

KilnResizePlan *kiln_resize_plan_new(KilnStage *stage)
{
  KilnResizePlan *self = g_object_new(KILN_TYPE_RESIZE_PLAN, "name", "plan", "focusable", TRUE, NULL);
  const KilnDocument *map = kiln_stage_get_map(stage);
  self->old = self->resize.shape = map->terrain->shape;
  self->relief = new_relief(stage);
  self->waters = kiln_world_list_water_sources(kiln_stage_get_world(stage));
  KILN_XML_FOREACH (entity, map->xml, kiln_map_get_entities(map->xml)) {
    KilnNode position = kiln_xml_child(map->xml, entity, "Position");
    KilnPoint at = {kiln_xml_number(map->xml, position, "x", 0, NULL),
                    kiln_xml_number(map->xml, position, "z", 0, NULL)};
    Place place = {kiln_map_read_id(map->xml, entity), at};
    g_array_append_val(self->places, place);
  }

  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "move");
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Plan of the resized map"), -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  return self;
}

guint kiln_resize_plan_show(KilnResizePlan *self, const KilnResize *resize)
{
  self->resize = *resize;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  guint n_fallen = 0;
  for (guint i = 0; i < self->places->len; i++)
    n_fallen += falls(self, i);
  return n_fallen;
}

static void kiln_resize_plan_finalize(GObject *object)
{
  KilnResizePlan *self = KILN_RESIZE_PLAN(object);
  cairo_surface_destroy(self->relief);
  g_array_unref(self->places);
  g_array_unref(self->waters);
  G_OBJECT_CLASS(kiln_resize_plan_parent_class)->finalize(object);
}

static void kiln_resize_plan_class_init(KilnResizePlanClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_resize_plan_finalize;
  g_signal_new("dragged", KILN_TYPE_RESIZE_PLAN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               G_TYPE_INT, G_TYPE_INT);
}

static void kiln_resize_plan_init(KilnResizePlan *self)
{
  self->places = g_array_new(FALSE, FALSE, sizeof(Place));
}
