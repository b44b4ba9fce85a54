#include "editor/tools/outlines.h"

#include "runtime/base/exact.h"
#include "runtime/render/overlay.h"

#define LINE_WIDTH 2.0f
#define DOT_WIDTH 8.0f
#define SHADOW_COLOUR 0x00000070U
#define LOCATOR_COLOUR 0xE58CFFFFU
#define LOCATOR_POINTER_METRES 0.8

/* A line follows the ground in pieces of about this length, up to so many. */
#define PIECE_METRES 1.0
#define MAX_PIECES 64

typedef struct {
  float width;
  guint32 colour;
  gboolean has_shadow;
} Pen;

static const Pen footprint_pen = {LINE_WIDTH, 0xFFFFFFFFU, TRUE};
static const Pen obstruction_pen = {LINE_WIDTH, 0xFF5A4AFFU, TRUE};
static const Pen light_pen = {LINE_WIDTH, 0xFFB040FFU, TRUE};
static const Pen region_pen = {LINE_WIDTH, 0x4AD8FFFFU, TRUE};
static const Pen faint_region_pen = {LINE_WIDTH, 0x4AD8FF90U, FALSE};
static const Pen ambience_pen = {LINE_WIDTH, 0x7CF29AFFU, TRUE};
static const Pen faint_ambience_pen = {LINE_WIDTH, 0x7CF29A90U, FALSE};
static const Pen vision_pen = {LINE_WIDTH, 0xFFF3B0B0U, FALSE};
static const Pen locator_pen = {LINE_WIDTH, LOCATOR_COLOUR, TRUE};

/* An entity being drawn. */
typedef struct {
  KilnDrawList *list;
  const KilnWorld *world;
  const KilnParam *values;
  KilnPlacement placement;
} Figure;

/* A box if it has both a width and a depth, and otherwise a circle. */
typedef struct {
  double radius, width, depth;
  KilnPoint centre; /* In the entity's own axes. */
} Shape;

/* From the entity's own axes to the ground. */
static vec3s locate(const Figure *figure, KilnPoint own)
{
  KilnPoint offset =
      kiln_point_turn(kiln_point_scale(own, figure->placement.scale), kiln_exact_turn(figure->placement.yaw));
  return kiln_overlay_drape(figure->list->terrain, kiln_vec3((float)(figure->placement.x + offset.x), 0,
                                                             (float)(figure->placement.z + offset.z)));
}

static void trace_side(const Figure *figure, KilnPoint from, KilnPoint to, Pen pen)
{
  int n_pieces = (int)CLAMP(ceil(kiln_point_distance(from, to) / PIECE_METRES), 1, MAX_PIECES);
  vec3s previous = locate(figure, from);
  for (int i = 1; i <= n_pieces; i++) {
    KilnPoint along = kiln_point_scale(kiln_point_sub(to, from), (double)i / n_pieces);
    vec3s next = locate(figure, kiln_point_add(from, along));
    kiln_overlay_add_line(figure->list, previous, next, pen.width, pen.colour);
    previous = next;
  }
}

static gboolean is_box(Shape shape)
{
  return shape.width > 0 && shape.depth > 0;
}

static void trace_shape(const Figure *figure, Shape shape, Pen pen)
{
  if (!is_box(shape)) {
    if (shape.radius > 0)
      kiln_overlay_add_ring(figure->list, locate(figure, shape.centre),
                            (float)(shape.radius * figure->placement.scale), pen.width, pen.colour);
    return;
  }

  double x = shape.width / 2, z = shape.depth / 2;
  const KilnPoint corners[] = {{-x, -z}, {x, -z}, {x, z}, {-x, z}, {-x, -z}};
  for (gsize i = 1; i < G_N_ELEMENTS(corners); i++)
    trace_side(figure, kiln_point_add(shape.centre, corners[i - 1]), kiln_point_add(shape.centre, corners[i]),
               pen);
}

static void draw_shape(const Figure *figure, Shape shape, Pen pen)
{
  if (pen.has_shadow)
    trace_shape(figure, shape, (Pen){pen.width + 2, SHADOW_COLOUR});
  trace_shape(figure, shape, pen);
}

/* 0 if the entity lacks the component. */
static double read_number(const Figure *figure, const char *component, const char *key)
{
  const KilnParam *values = kiln_param_find(figure->values, component);
  const KilnField *field =
      kiln_description_find_field(kiln_world_find_description(figure->world, component), key);
  return values != NULL && field != NULL ? kiln_field_read(field, values, NULL).number : 0;
}

static Shape read_shape(const Figure *figure, const char *component, const char *radius, const char *width,
                        const char *depth)
{
  return (Shape){read_number(figure, component, radius), read_number(figure, component, width),
                 read_number(figure, component, depth)};
}

static double read_entry_number(const KilnDescription *description, const KilnParam *entry, const char *key)
{
  for (guint i = 0; i < description->n_entry_fields; i++)
    if (g_str_equal(description->entry_fields[i].key, key))
      return kiln_field_read(&description->entry_fields[i], entry, NULL).number;
  return 0;
}

static KilnPoint read_entry_place(const KilnDescription *description, const KilnParam *entry)
{
  return (KilnPoint){read_entry_number(description, entry, "@x"),
                     read_entry_number(description, entry, "@z")};
}

static void draw_obstruction(const Figure *figure, Shape footprint)
{
  const KilnDescription *description = kiln_world_find_description(figure->world, "Obstruction");
  const KilnParam *values = kiln_param_find(figure->values, "Obstruction");

  /* What walks obstructs nothing. */
  if (values == NULL || kiln_param_find(figure->values, "UnitMotion") != NULL)
    return;

  const KilnParam *boxes = kiln_description_get_entries(description, values);
  Shape own = read_shape(figure, "Obstruction", "Circle/@radius", "Static/@width", "Static/@depth");
  gboolean has_size = own.radius > 0 || is_box(own) || kiln_param_count(boxes) > 0;
  draw_shape(figure, has_size ? own : footprint, obstruction_pen);
  for (guint i = 0; i < kiln_param_count(boxes); i++) {
    const KilnParam *entry = boxes->children->pdata[i];
    Shape box = {0, read_entry_number(description, entry, "@width"),
                 read_entry_number(description, entry, "@depth"), read_entry_place(description, entry)};
    draw_shape(figure, box, obstruction_pen);
  }
}

/* A dot, on a stalk if it is off the ground, with a line on the ground for the way it faces. */
static void draw_locators(const Figure *figure)
{
  const KilnDescription *description = kiln_world_find_description(figure->world, "Locators");
  const KilnParam *locators = kiln_param_find(figure->values, "Locators");
  double foot_height = locate(figure, (KilnPoint){0}).y + read_number(figure, "Position", "Altitude") +
                       figure->placement.height;
  for (guint i = 0; i < kiln_param_count(locators); i++) {
    const KilnParam *entry = locators->children->pdata[i];
    KilnPoint place = read_entry_place(description, entry);
    KilnTurn facing = kiln_exact_turn(read_entry_number(description, entry, "@facing") * G_PI / 180);
    KilnPoint ahead = kiln_point_turn((KilnPoint){0, LOCATOR_POINTER_METRES}, facing);
    trace_side(figure, place, kiln_point_add(place, ahead), locator_pen);

    vec3s ground = locate(figure, place), point = ground;
    point.y = (float)(foot_height + figure->placement.scale * read_entry_number(description, entry, "@y"));
    if (point.y != ground.y)
      kiln_overlay_add_line(figure->list, ground, point, LINE_WIDTH / 2, LOCATOR_COLOUR);
    kiln_overlay_add_dot(figure->list, point, DOT_WIDTH + 3, SHADOW_COLOUR);
    kiln_overlay_add_dot(figure->list, point, DOT_WIDTH, LOCATOR_COLOUR);
  }
}

static void draw_region(const Figure *figure, gboolean is_selected)
{
  draw_shape(figure, read_shape(figure, "TriggerRegion", "Radius", "Width", "Depth"),
             is_selected ? region_pen : faint_region_pen);
  Shape ambience = read_shape(figure, "AmbienceRegion", "Radius", "Width", "Depth");
  draw_shape(figure, ambience, is_selected ? ambience_pen : faint_ambience_pen);

  double fade = read_number(figure, "AmbienceRegion", "Fade") / figure->placement.scale;
  Shape faded = {ambience.radius + fade};
  if (is_box(ambience))
    faded = (Shape){0, ambience.width + 2 * fade, ambience.depth + 2 * fade};
  if (is_selected && fade > 0)
    draw_shape(figure, faded, faint_ambience_pen);
}

/* Without it, what is raised looks like something on the ground farther off. */
static void draw_plumb_line(const Figure *figure)
{
  if (figure->placement.height == 0)
    return;
  vec3s ground = locate(figure, (KilnPoint){0}), foot = ground;
  foot.y += (float)figure->placement.height;
  kiln_overlay_add_line(figure->list, ground, foot, LINE_WIDTH + 1, SHADOW_COLOUR);
  kiln_overlay_add_line(figure->list, ground, foot, LINE_WIDTH / 2, footprint_pen.colour);
  kiln_overlay_add_dot(figure->list, ground, DOT_WIDTH, SHADOW_COLOUR);
  kiln_overlay_add_dot(figure->list, ground, DOT_WIDTH - 3, footprint_pen.colour);
}

static void draw_selected(const Figure *figure)
{
  Shape footprint = read_shape(figure, "Footprint", "Circle/@radius", "Square/@width", "Square/@depth");
  /* Ranges do not follow the scale. */
  double scale = figure->placement.scale;
  draw_shape(figure, (Shape){.radius = read_number(figure, "Vision", "Range") / scale}, vision_pen);
  draw_shape(figure, (Shape){.radius = read_number(figure, "Light", "Range") / scale}, light_pen);
  draw_shape(figure, footprint, footprint_pen);
  draw_obstruction(figure, footprint);
  draw_region(figure, TRUE);
  draw_locators(figure);
  draw_plumb_line(figure);
}

static Figure find_figure(KilnStage *stage, KilnEntityId id, KilnDrawList *list)
{
  const KilnWorld *world = kiln_stage_get_world(stage);
  return (Figure){list, world, kiln_world_get_values(world, id), kiln_stage_get_placement(stage, id)};
}

static double measure_shape(Shape shape, KilnPoint own_way)
{
  return is_box(shape) ? (fabs(own_way.x) * shape.width + fabs(own_way.z) * shape.depth) / 2 : shape.radius;
}

double kiln_outlines_measure_reach(KilnStage *stage, KilnEntityId id, KilnVector way)
{
  Figure figure = find_figure(stage, id, NULL);
  KilnPoint own_way = kiln_point_turn((KilnPoint){way.x, way.z}, kiln_exact_turn(-figure.placement.yaw));
  Shape footprint = read_shape(&figure, "Footprint", "Circle/@radius", "Square/@width", "Square/@depth");
  Shape obstruction = read_shape(&figure, "Obstruction", "Circle/@radius", "Static/@width", "Static/@depth");
  return figure.placement.scale *
         fmax(measure_shape(footprint, own_way), measure_shape(obstruction, own_way));
}

void kiln_outlines_draw(KilnStage *stage, KilnDrawList *list)
{
  enum {
    MOST_WITH_SHAPES = 4 /* The shapes of more would hide the entities. */
  };
  const GArray *selection = kiln_stage_get_selection(stage);
  gboolean shows_shapes = selection->len <= MOST_WITH_SHAPES;

  g_autoptr(GList) regions = kiln_stage_list_regions(stage);
  for (const GList *each = regions; each != NULL; each = each->next) {
    Figure figure = find_figure(stage, GPOINTER_TO_UINT(each->data), list);
    if (!kiln_stage_is_selected(stage, figure.placement.id))
      draw_region(&figure, FALSE);
    else if (!shows_shapes)
      draw_region(&figure, TRUE);
  }

  for (guint i = 0; shows_shapes && i < selection->len; i++) {
    Figure figure = find_figure(stage, g_array_index(selection, KilnEntityId, i), list);
    draw_selected(&figure);
  }
}
