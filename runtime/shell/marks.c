#include "runtime/shell/marks.h"

#include "runtime/base/hash.h"
#include "runtime/render/overlay.h"
#include "runtime/render/pick.h"

#define LINE_STEP 2.0f /* Metres: a line follows the ground in pieces about this long. */

enum {
  MAX_LINE_PIECES = 64,
  MAX_FILL_PIECES = 8,
  PLOT_ALPHA_DIVISOR = 3
};

struct KilnMarks {
  GArray *all;
  KilnHash hash;
  gboolean are_kept;
  guint n_placed; /* Actors in the scene. */
};

KilnMarks *kiln_marks_new(void)
{
  KilnMarks *marks = g_new0(KilnMarks, 1);
  marks->all = g_array_new(FALSE, FALSE, sizeof(KilnMark));
  return marks;
}

void kiln_marks_free(KilnMarks *marks)
{
  g_array_unref(marks->all);
  g_free(marks);
}

void kiln_marks_clear(KilnMarks *marks)
{
  g_array_set_size(marks->all, 0);
  marks->hash = (KilnHash){0};
}

void kiln_marks_keep(KilnMarks *marks, gboolean are_kept)
{
  marks->are_kept = are_kept;
}

gboolean kiln_marks_add(KilnMarks *marks, const KilnMark *mark)
{
  if (marks->are_kept || marks->all->len == KILN_MAX_MARKS)
    return marks->are_kept;
  g_array_append_vals(marks->all, mark, 1);
  kiln_hash_add_bytes(&marks->hash, (const char *)mark, offsetof(KilnMark, player) + sizeof mark->player);
  kiln_hash_add_integer(&marks->hash, GPOINTER_TO_SIZE(mark->actor.path));
  return TRUE;
}

guint64 kiln_marks_get_fingerprint(const KilnMarks *marks)
{
  return marks->hash.value;
}

/* They count down from above any entity's. */
static KilnEntityId get_visual_id(guint number)
{
  return G_MAXUINT32 - KILN_MAX_MARKS - number;
}

gboolean kiln_visual_is_mark(KilnEntityId id)
{
  return id <= get_visual_id(0) && id > get_visual_id(KILN_MAX_MARKS);
}

static gboolean locate(KilnGame *game, KilnMarkPlace place, vec3s *position)
{
  KilnWhereabouts whereabouts = {.position = kiln_vec3(place.x, 0, place.z)};
  if (place.entity != 0 &&
      !kiln_scene_locate(kiln_game_get_scene(game), place.entity, kiln_game_get_seconds(game), &whereabouts))
    return FALSE;
  *position = kiln_overlay_drape(kiln_game_get_terrain(game), whereabouts.position);
  return TRUE;
}

void kiln_marks_place(KilnMarks *marks, KilnGame *game)
{
  KilnScene *scene = kiln_game_get_scene(game);
  guint count = 0;
  for (guint i = 0; i < marks->all->len; i++) {
    const KilnMark *mark = &g_array_index(marks->all, KilnMark, i);
    vec3s position;
    if (mark->actor.path == NULL || !locate(game, mark->place, &position))
      continue;
    KilnVisual visual = {.id = get_visual_id(count++),
                         .actor = mark->actor,
                         .animation = g_intern_static_string("idle"),
                         .x = position.x,
                         .z = position.z,
                         .yaw = mark->yaw,
                         .scale = mark->size,
                         .player = mark->player,
                         .is_shadowless = TRUE,
                         .is_unreflected = TRUE,
                         .stays_in_fog = TRUE};
    kiln_scene_set_visual(scene, &visual, kiln_game_get_seconds(game), 0);
  }
  for (guint number = count; number < marks->n_placed; number++)
    kiln_scene_remove_visual(scene, get_visual_id(number));
  marks->n_placed = count;
}

static void draw_line(KilnDrawList *list, vec3s from, vec3s to, const KilnMark *mark)
{
  int n_pieces = (int)glm_clamp(glms_vec3_distance(from, to) / LINE_STEP, 1, MAX_LINE_PIECES);
  vec3s start = from;
  for (int i = 1; i <= n_pieces; i++) {
    vec3s end = kiln_overlay_drape(list->terrain, glms_vec3_lerp(from, to, (float)i / (float)n_pieces));
    kiln_overlay_add_line(list, start, end, mark->width, mark->colour);
    start = end;
  }
}

/* From straight above the ground's shape cannot be seen, so there is no need to follow it. */
static int count_fill_pieces(const KilnDrawList *list, float length)
{
  const float steep = 1.55f;
  if (list->view.camera.span > 0 && list->view.camera.pitch > steep)
    return 1;
  return (int)glm_clamp(fabsf(length) / LINE_STEP, 1, MAX_FILL_PIECES);
}

static void fill_rectangle(KilnDrawList *list, vec3s from, vec3s to, guint32 colour)
{
  const int corners[] = {0, 1, 2, 1, 3, 2};
  int columns = count_fill_pieces(list, to.x - from.x), rows = count_fill_pieces(list, to.z - from.z);
  for (int piece = 0; piece < columns * rows; piece++) {
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
      int column = piece % columns + (corners[i] & 1), row = piece / columns + (corners[i] >> 1);
      vec3s point = kiln_vec3(glm_lerp(from.x, to.x, (float)column / (float)columns), 0,
                              glm_lerp(from.z, to.z, (float)row / (float)rows));
      kiln_overlay_add_vertex(list, kiln_overlay_drape(list->terrain, point), colour);
    }
  }
}

static void draw_rectangle(KilnDrawList *list, vec3s from, vec3s to, const KilnMark *mark)
{
  if ((mark->fill & 0xFF) != 0)
    fill_rectangle(list, from, to, mark->fill);
  const vec3s corners[] = {from, kiln_overlay_drape(list->terrain, kiln_vec3(to.x, 0, from.z)), to,
                           kiln_overlay_drape(list->terrain, kiln_vec3(from.x, 0, to.z))};
  for (int i = 0; i < 4 && (mark->colour & 0xFF) != 0; i++)
    draw_line(list, corners[i], corners[(i + 1) % 4], mark);
}

static void draw_plot(KilnGame *game, KilnDrawList *list, KilnEntityId id, const KilnMark *mark)
{
  KilnWhereabouts ghost;
  if (!kiln_scene_locate(kiln_game_get_scene(game), id, kiln_game_get_seconds(game), &ghost) ||
      kiln_box_is_empty(ghost.bounds))
    return;
  const vec3s low = ghost.bounds.min, high = ghost.bounds.max;
  vec3s corners[] = {{{low.x, 0, low.z}}, {{high.x, 0, low.z}}, {{high.x, 0, high.z}}, {{low.x, 0, high.z}}};
  for (int i = 0; i < 4; i++) {
    vec3s turned = glms_vec3_rotate(corners[i], ghost.yaw + KILN_PI, kiln_vec3(0, 1, 0));
    corners[i] = kiln_overlay_drape(list->terrain, glms_vec3_add(ghost.position, turned));
  }

  guint32 fill = (mark->colour & ~0xFFU) | (mark->colour & 0xFF) / PLOT_ALPHA_DIVISOR;
  const int triangles[] = {0, 1, 2, 0, 2, 3};
  for (gsize i = 0; i < G_N_ELEMENTS(triangles); i++)
    kiln_overlay_add_vertex(list, corners[triangles[i]], fill);
  for (int i = 0; i < 4; i++)
    draw_line(list, corners[i], corners[(i + 1) % 4], mark);
}

void kiln_marks_draw(const KilnMarks *marks, KilnGame *game, KilnDrawList *list)
{
  g_autoptr(GArray) outlined = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  g_autoptr(GArray) seen_through = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  guint n_actors = 0;
  for (guint i = 0; i < marks->all->len; i++) {
    const KilnMark *mark = &g_array_index(marks->all, KilnMark, i);
    vec3s position, end;
    if (!locate(game, mark->place, &position))
      continue;
    if (mark->kind == KILN_MARK_RING)
      kiln_overlay_add_ring(list, position, mark->size, mark->width, mark->colour);
    else if (mark->kind == KILN_MARK_LINE && locate(game, mark->end, &end))
      draw_line(list, position, end, mark);
    else if (mark->kind == KILN_MARK_RECTANGLE && locate(game, mark->end, &end))
      draw_rectangle(list, position, end, mark);
    else if (mark->kind == KILN_MARK_OUTLINE)
      g_array_append_val(outlined, mark->place.entity);
    else if (mark->kind == KILN_MARK_SEEN_THROUGH)
      g_array_append_val(seen_through, mark->place.entity);
    else if (mark->kind == KILN_MARK_GHOST)
      draw_plot(game, list, get_visual_id(n_actors), mark);
    n_actors += mark->actor.path != NULL;
  }
  if (seen_through->len > 0)
    kiln_scene_show_through(kiln_game_get_scene(game), list, (const KilnEntityId *)seen_through->data,
                            seen_through->len);
  if (outlined->len > 0)
    kiln_scene_highlight(kiln_game_get_scene(game), list, KILN_HIGHLIGHT_HOVERED,
                         (const KilnEntityId *)outlined->data, outlined->len, NULL);
}
