#include "editor/entity/wire-arrows.h"

#include "editor/entity/wires.h"
#include "editor/tools/tool.h"
#include "runtime/game/firings.h"
#include "runtime/render/overlay.h"
#include "shared/base/number.h"

#define HEAD_PIXELS 9.0f   /* Its length, with three more for each pixel of the line's width. */
#define LOWEST_ANCHOR 0.6f /* Metres above an entity's foot, as is the next. */
#define HIGHEST_ANCHOR 3.0f

enum {
  SEGMENTS = 24,
  MAX_FAINT_ARROWS = 1000
};

/* A cubic Bézier curve. */
typedef struct {
  vec3s points[4];
} Arc;

typedef struct {
  float width; /* Pixels. */
  guint32 colour;
} Pen;

typedef struct {
  KilnScene *scene;
  KilnDrawList *list;
  double seconds;
  KilnStage *played; /* The map that a game's scene is of, or NULL. */
} Canvas;

static const Pen faint = {1.8f, KILN_WIRE_COLOUR << 8 | 0xC0}, bold = {3, KILN_WIRE_COLOUR << 8 | 0xFF};

static gboolean *get_hiding(KilnToolbox *toolbox)
{
  static const KilnTool keeper = {.state_size = sizeof(gboolean)};
  return kiln_toolbox_get_state(toolbox, &keeper);
}

gboolean kiln_wire_arrows_are_shown(KilnToolbox *toolbox)
{
  return !*get_hiding(toolbox);
}

void kiln_wire_arrows_set_shown(KilnToolbox *toolbox, gboolean are_shown)
{
  *get_hiding(toolbox) = !are_shown;
}

/* A game shows nothing of a trigger or a spawner, so those are taken to be where the map put them. */
static gboolean find_unseen(const Canvas *canvas, KilnEntityId id, KilnWhereabouts *whereabouts)
{
  const KilnParam *values =
      canvas->played != NULL ? kiln_world_get_values(kiln_stage_get_world(canvas->played), id) : NULL;
  gboolean is_ever_drawn = *kiln_param_get(values, "VisualActor/Actor", "") != '\0' &&
                           !kiln_text_is_true(kiln_param_get(values, "VisualActor/VisibleInAtlasOnly", NULL));
  return values != NULL && !is_ever_drawn &&
         kiln_scene_locate(kiln_stage_get_scene(canvas->played), id, 0, whereabouts);
}

static gboolean find_anchor(const Canvas *canvas, KilnEntityId id, vec3s *anchor)
{
  KilnWhereabouts whereabouts;
  if (!kiln_scene_locate(canvas->scene, id, canvas->seconds, &whereabouts) &&
      !find_unseen(canvas, id, &whereabouts))
    return FALSE;
  float height = kiln_box_is_empty(whereabouts.bounds) ? 0 : whereabouts.bounds.max.y * 0.6f;
  *anchor = whereabouts.position;
  anchor->y += CLAMP(height, LOWEST_ANCHOR, HIGHEST_ANCHOR);
  return TRUE;
}

/* It bows upwards and to its right, so that it also curves when seen from above, and a way back lies apart
 * from the way there. Each further `lane` between the same two bows more. */
static Arc make_arc(vec3s from, vec3s to, guint lane)
{
  const float loop_metres = 1.5f;
  vec3s way = glms_vec3_sub(to, from);
  float length = glms_vec3_norm(way), share = 0.16f + 0.11f * (float)lane;
  if (length < 0.01f) {
    float size = loop_metres * (1 + share);
    return (Arc){{from, glms_vec3_add(from, kiln_vec3(-size, size, 0)),
                  glms_vec3_add(to, kiln_vec3(size, size, 0)), to}};
  }
  vec3s bow = glms_vec3_scale(kiln_vec3(way.z * 0.4f, length, -way.x * 0.4f), share);
  return (Arc){{from, glms_vec3_add(glms_vec3_lerp(from, to, 0.25f), bow),
                glms_vec3_add(glms_vec3_lerp(from, to, 0.75f), bow), to}};
}

static vec3s get_point(Arc arc, float along)
{
  for (int count = 3; count > 0; count--)
    for (int i = 0; i < count; i++)
      arc.points[i] = glms_vec3_lerp(arc.points[i], arc.points[i + 1], along);
  return arc.points[0];
}

static void draw_head(KilnDrawList *list, vec3s base, vec3s tip, guint32 colour)
{
  vec3s way = glms_vec3_sub(tip, base);
  vec3s across = glms_vec3_scale(glms_vec3_crossn(way, glms_vec3_sub(base, list->view.camera.eye)),
                                 glms_vec3_norm(way) * 0.42f);
  kiln_overlay_add_vertex(list, tip, colour);
  kiln_overlay_add_vertex(list, glms_vec3_add(base, across), colour);
  kiln_overlay_add_vertex(list, glms_vec3_sub(base, across), colour);
}

static void draw_stroke(KilnDrawList *list, const Arc *arc, Pen pen)
{
  vec3s tip = arc->points[3];
  float head_metres = (HEAD_PIXELS + 3 * pen.width) * list->pixel_ratio *
                      kiln_view_get_distance(&list->view, tip) / kiln_view_get_focal_length(&list->view);

  /* The line stops where the head begins. */
  float end = 1;
  while (end > 0.5f && glms_vec3_distance(get_point(*arc, end), tip) < head_metres)
    end -= 0.01f;
  for (int i = 0; i < SEGMENTS; i++)
    kiln_overlay_add_line(list, get_point(*arc, end * (float)i / SEGMENTS),
                          get_point(*arc, end * (float)(i + 1) / SEGMENTS), pen.width, pen.colour);
  draw_head(list, get_point(*arc, end), tip, pen.colour);
  kiln_overlay_add_dot(list, arc->points[0], pen.width * 2 + 3, pen.colour);
}

static void draw_arrow(KilnDrawList *list, const Arc *arc, Pen pen)
{
  draw_stroke(list, arc, (Pen){pen.width + 1.6f, (pen.colour & 0xFF) / 2});
  draw_stroke(list, arc, pen);
}

static gboolean find_arc(const Canvas *canvas, KilnEntityId source, KilnEntityId target, guint lane, Arc *arc)
{
  vec3s from, to;
  if (target == 0 || !find_anchor(canvas, source, &from) || !find_anchor(canvas, target, &to))
    return FALSE;
  *arc = make_arc(from, to, lane);
  return TRUE;
}

static guint find_lane(const GArray *wires, guint index)
{
  const KilnWire *wire = &g_array_index(wires, KilnWire, index);
  guint lane = 0;
  for (guint i = index; i > 0 && g_array_index(wires, KilnWire, i - 1).source == wire->source; i--)
    lane += g_array_index(wires, KilnWire, i - 1).target == wire->target;
  return lane;
}

/* Without `stage`, none is bold. A connection of an entity to itself shows only when it is. */
static void draw_wires(const Canvas *canvas, const GArray *wires, KilnStage *stage, gboolean shows_all)
{
  guint n_drawn = 0;
  for (guint i = 0; i < wires->len && n_drawn < 2 * MAX_FAINT_ARROWS; i++) {
    const KilnWire *wire = &g_array_index(wires, KilnWire, i);
    gboolean is_bold = stage != NULL && (kiln_stage_is_selected(stage, wire->source) ||
                                         kiln_stage_is_selected(stage, wire->target));
    gboolean is_faint = shows_all && wire->source != wire->target && n_drawn < MAX_FAINT_ARROWS;
    Arc arc;
    if ((is_bold || is_faint) && find_arc(canvas, wire->source, wire->target, find_lane(wires, i), &arc)) {
      draw_arrow(canvas->list, &arc, is_bold ? bold : faint);
      n_drawn++;
    }
  }
}

void kiln_wire_arrows_draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  const GArray *wires = kiln_wires_list(toolbox);
  draw_wires(&(Canvas){kiln_stage_get_scene(toolbox->stage), list}, wires, toolbox->stage,
             kiln_wire_arrows_are_shown(toolbox));
}

static guint find_fired_lane(const GArray *wires, const KilnFiring *firing)
{
  for (guint i = 0; i < wires->len; i++)
    if (g_array_index(wires, KilnWire, i).source == firing->source &&
        g_array_index(wires, KilnWire, i).name == firing->name)
      return find_lane(wires, i);
  return 0;
}

void kiln_wire_arrows_draw_played(KilnToolbox *toolbox, KilnGame *game, KilnDrawList *list)
{
  if (!kiln_wire_arrows_are_shown(toolbox))
    return;
  gboolean is_same_map = kiln_game_get_map_path(game) == kiln_stage_get_map(toolbox->stage)->path;
  Canvas canvas = {kiln_game_get_scene(game), list, kiln_game_get_seconds(game),
                   is_same_map ? toolbox->stage : NULL};
  const GArray *wires = kiln_wires_list(toolbox), *firings = kiln_game_get_firings(game);
  if (is_same_map)
    draw_wires(&canvas, wires, NULL, TRUE);

  for (guint i = 0; i < firings->len; i++) {
    const KilnFiring *firing = &g_array_index(firings, KilnFiring, i);
    float glow = kiln_firing_get_glow(firing, canvas.seconds);
    float progress = kiln_firing_get_progress(firing, canvas.seconds);
    Arc arc;
    if (!find_arc(&canvas, firing->source, firing->target, find_fired_lane(wires, firing), &arc))
      continue;
    draw_arrow(list, &arc, (Pen){2 + 2 * glow, KILN_LIT_WIRE_COLOUR << 8 | (guint32)(glow * 255)});
    if (progress < 1)
      kiln_overlay_add_dot(list, get_point(arc, progress), 13, 0xFFFFFFFFU);
  }
}

void kiln_wire_arrow_draw_loose(KilnScene *scene, KilnDrawList *list, KilnEntityId source, vec3s end)
{
  vec3s from;
  if (!find_anchor(&(Canvas){scene, list}, source, &from))
    return;
  Arc arc = make_arc(from, end, 0);
  draw_arrow(list, &arc, bold);
}
