#include "editor/tools/obstruction-overlay.h"

#include "runtime/components/obstruction.h"
#include "runtime/render/overlay.h"

#define LINE_WIDTH 1.5f
#define BLOCKING_COLOUR 0xFF5A4AFFU
#define PASSABLE_COLOUR 0xFFC040FFU /* Units plan through it, and it stops only characters. */

/* How far from the middle of the view to look, and how much to draw, which bounds the cost of a frame. */
#define REACH_TILES 128
enum {
  MAX_SHAPES = 1500,
  CIRCLE_SIDES = 16,
  MAX_PIECES = 16
};

typedef struct {
  KilnObstacle obstacle;
  guint32 colour;
  double distance; /* From the middle of the view. */
} Shape;

static vec3s locate(const KilnDrawList *list, const KilnObstacle *obstacle, KilnPoint own)
{
  KilnPoint at =
      kiln_point_add(obstacle->centre, obstacle->radius > 0 ? own : kiln_point_turn(own, obstacle->turn));
  return kiln_overlay_drape(list->terrain, kiln_vec3((float)at.x, 0, (float)at.z));
}

/* In pieces of about a tile, so that it follows the ground. */
static void draw_side(KilnDrawList *list, const Shape *shape, KilnPoint from, KilnPoint to)
{
  int n_pieces = (int)CLAMP(kiln_point_distance(from, to) / list->terrain->shape.tile_size, 1, MAX_PIECES);
  vec3s previous = locate(list, &shape->obstacle, from);
  for (int i = 1; i <= n_pieces; i++) {
    KilnPoint along = kiln_point_scale(kiln_point_sub(to, from), (double)i / n_pieces);
    vec3s next = locate(list, &shape->obstacle, kiln_point_add(from, along));
    kiln_overlay_add_line(list, previous, next, LINE_WIDTH, shape->colour);
    previous = next;
  }
}

static KilnPoint get_corner(const KilnObstacle *obstacle, int number)
{
  if (obstacle->radius > 0) {
    double angle = 2 * G_PI * number / CIRCLE_SIDES;
    return kiln_point_scale((KilnPoint){cos(angle), sin(angle)}, obstacle->radius);
  }
  const KilnPoint signs[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  return (KilnPoint){signs[number % 4].x * obstacle->half_width, signs[number % 4].z * obstacle->half_depth};
}

static void draw_shape(KilnDrawList *list, const Shape *shape)
{
  for (int i = 0; i < (shape->obstacle.radius > 0 ? CIRCLE_SIDES : 4); i++)
    draw_side(list, shape, get_corner(&shape->obstacle, i), get_corner(&shape->obstacle, i + 1));
}

static gboolean is_seen(const KilnDrawList *list, const KilnObstacle *obstacle)
{
  vec3s centre = locate(list, obstacle, (KilnPoint){0});
  float reach = (float)(obstacle->radius + obstacle->half_width + obstacle->half_depth);
  KilnBox box = {glms_vec3_subs(centre, reach), glms_vec3_adds(centre, reach)};
  return kiln_frustum_touches_box(&list->passes[KILN_PASS_MAIN].frustum, box);
}

static int compare_distances(gconstpointer first, gconstpointer second)
{
  const Shape *a = first, *b = second;
  return (a->distance > b->distance) - (a->distance < b->distance);
}

void kiln_obstruction_overlay_draw(KilnStage *stage, KilnDrawList *list)
{
  const KilnWorld *world = kiln_stage_get_world(stage);
  vec3s focus =
      kiln_view_find_ground(&list->view, list->terrain, list->view.width / 2, list->view.height / 2);
  double reach = REACH_TILES * list->terrain->shape.tile_size;
  g_autoptr(GArray) ids =
      kiln_stage_find_within(stage, focus.x - reach, focus.z - reach, focus.x + reach, focus.z + reach);

  g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
  for (guint i = 0; i < ids->len; i++) {
    gboolean blocks_paths = FALSE;
    g_autoptr(GArray) obstacles =
        kiln_world_list_obstacles(world, g_array_index(ids, KilnEntityId, i), &blocks_paths);
    for (guint n = 0; obstacles != NULL && n < obstacles->len; n++) {
      Shape shape = {g_array_index(obstacles, KilnObstacle, n),
                     blocks_paths ? BLOCKING_COLOUR : PASSABLE_COLOUR};
      shape.distance = kiln_point_distance(shape.obstacle.centre, (KilnPoint){focus.x, focus.z});
      if (is_seen(list, &shape.obstacle))
        g_array_append_val(shapes, shape);
    }
  }

  g_array_sort(shapes, compare_distances);
  for (guint i = 0; i < MIN(shapes->len, MAX_SHAPES); i++)
    draw_shape(list, &g_array_index(shapes, Shape, i));
}
