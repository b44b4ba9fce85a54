#include "editor/tools/wall-edit.h"

#include "editor/document/map-edit.h"
#include "editor/tools/selection.h"
#include "editor/tools/tool.h"
#include "runtime/base/exact.h"
#include "shared/base/number.h"
#include "shared/terrain/surface.h"

/* Metres. A part further than this and a quarter of a piece from the line has been moved away. */
#define SLACK 0.5

/* The most that a piece grows for a slope, which is enough for 40°. */
#define MOST_SLANT 1.3

void kiln_wall_clear(KilnWall *wall)
{
  g_clear_pointer(&wall->points, g_array_unref);
}

static gboolean has_flag(const KilnXml *xml, KilnNode node, const char *name)
{
  return g_strcmp0(kiln_xml_attribute(xml, node, name), "true") == 0;
}

static gboolean read_wall(const KilnXml *xml, KilnNode node, KilnWall *wall)
{
  const char *line = kiln_xml_attribute(xml, node, "wall-line");
  const char *piece = kiln_xml_attribute(xml, node, "wall-piece");
  if (line == NULL || piece == NULL)
    return FALSE;

  KilnPlacement head = kiln_map_read_placement(xml, node, NULL);
  KilnWallStyle style = {g_intern_string(piece), g_intern_string(kiln_xml_attribute(xml, node, "wall-post")),
                         has_flag(xml, node, "wall-joints"),
                         kiln_xml_number(xml, node, "wall-length", 0, NULL)};
  *wall = (KilnWall){head.id, g_array_new(FALSE, FALSE, sizeof(KilnPoint)),
                     has_flag(xml, node, "wall-smooth"), has_flag(xml, node, "wall-closed"), style};
  g_auto(GStrv) pairs = g_strsplit(line, " ", -1);
  for (char **pair = pairs; *pair != NULL; pair++) {
    double own[2];
    if (!kiln_numbers_parse(*pair, ',', own, 2) || hypot(own[0], own[1]) > KILN_MAX_COORDINATE)
      continue;
    KilnPoint offset = kiln_point_turn((KilnPoint){own[0], own[1]}, kiln_exact_turn(head.yaw));
    KilnPoint at = {kiln_round_to_centimetres(head.x + offset.x),
                    kiln_round_to_centimetres(head.z + offset.z)};
    g_array_append_val(wall->points, at);
  }
  if (wall->points->len < 2)
    kiln_wall_clear(wall);
  return wall->points != NULL;
}

static GArray *trace_wall(const KilnWall *wall)
{
  KilnSpline spline = {(const KilnPoint *)wall->points->data, wall->points->len, wall->is_smooth,
                       wall->is_closed};
  return kiln_spline_trace(&spline, 0, kiln_spline_count_legs(&spline), 1);
}

static gboolean is_in_group(const KilnXml *xml, KilnNode node, const char *group)
{
  return g_strcmp0(kiln_xml_attribute(xml, node, "group"), group) == 0;
}

/* A copy of a wall shares its group, so it is the nearest line that counts. */
gboolean kiln_wall_find(KilnStage *stage, KilnEntityId part, KilnWall *wall)
{
  const KilnXml *xml = kiln_stage_get_map(stage)->xml;
  KilnPlacement placement = kiln_stage_get_placement(stage, part);
  const char *group = kiln_xml_attribute(xml, placement.node, "group");
  double least = INFINITY;
  *wall = (KilnWall){0};
  if (group == NULL)
    return FALSE;
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml)) {
    g_auto(KilnWall) candidate = {0};
    if (!is_in_group(xml, node, group) || !read_wall(xml, node, &candidate))
      continue;
    g_autoptr(GArray) course = trace_wall(&candidate);
    double distance = kiln_course_measure(course, (KilnPoint){placement.x, placement.z});
    if (distance >= least)
      continue;
    least = distance;
    kiln_wall_clear(wall);
    *wall = candidate;
    candidate.points = NULL;
  }
  return wall->points != NULL;
}

/* Adds to `kept` the KilnPoint of each part that stays on the line. */
static void remove_wall(KilnTransaction *transaction, KilnStage *stage, const KilnWall *wall,
                        const char *group, GArray *kept)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(GArray) course = trace_wall(wall), doomed = g_array_new(FALSE, FALSE, sizeof(KilnNode));
  double slack = SLACK + kiln_wall_measure(stage, wall->style.piece).length / 4;
  KILN_XML_FOREACH (node, map->xml, kiln_map_get_entities(map->xml)) {
    if (!is_in_group(map->xml, node, group))
      continue;
    KilnPlacement part = kiln_map_read_placement(map->xml, node, NULL);
    KilnPoint at = {part.x, part.z};
    if (kiln_course_measure(course, at) > slack)
      continue;
    gboolean is_plain = *part.name == '\0' && (g_str_equal(part.template_name, wall->style.piece) ||
                                               g_strcmp0(part.template_name, wall->style.post) == 0);
    if (is_plain && kiln_stage_may_sweep_away(stage, part.id))
      g_array_append_val(doomed, node);
    else
      g_array_append_val(kept, at);
  }
  kiln_transaction_set_attribute(transaction, map, kiln_stage_find(stage, wall->head), "wall-line", NULL);
  for (guint i = 0; i < doomed->len; i++)
    kiln_transaction_remove(transaction, map, g_array_index(doomed, KilnNode, i));
}

static char *dup_free_group(const KilnXml *xml, const char *piece)
{
  g_autofree char *title = kiln_template_dup_title(piece), *prefix = g_strconcat(title, " ", NULL);
  guint64 highest = 0, number;
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml)) {
    const char *group = kiln_xml_attribute(xml, node, "group");
    if (group != NULL && g_str_has_prefix(group, prefix) &&
        g_ascii_string_to_unsigned(group + strlen(prefix), 10, 1, G_MAXINT32, &number, NULL))
      highest = MAX(highest, number);
  }
  return g_strdup_printf("%s%u", prefix, (guint)highest + 1);
}

static void write_wall(KilnTransaction *transaction, KilnDocument *map, KilnNode node,
                       const KilnSpline *spline, const KilnWallStyle *style)
{
  KilnPlacement head = kiln_map_read_placement(map->xml, node, NULL);
  g_autoptr(GString) line = g_string_new(NULL);
  for (guint i = 0; i < spline->n_points; i++) {
    KilnPoint own = kiln_point_unturn(kiln_point_sub(spline->points[i], (KilnPoint){head.x, head.z}),
                                      kiln_exact_turn(head.yaw));
    g_string_append_printf(line, "%s%s,%s", i > 0 ? " " : "",
                           kiln_number_format(round(own.x * 1000) / 1000).text,
                           kiln_number_format(round(own.z * 1000) / 1000).text);
  }
  KilnNumberText length = kiln_number_format(style->length);
  const char *const attributes[][2] = {
      {"wall-line", line->str},
      {"wall-piece", style->piece},
      {"wall-post", style->post},
      {"wall-joints", style->has_post_at_every_joint ? "true" : NULL},
      {"wall-length", style->length > 0 ? length.text : NULL},
      {"wall-smooth", spline->is_smooth ? "true" : NULL},
      {"wall-closed", kiln_spline_is_loop(spline) ? "true" : NULL},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(attributes); i++)
    kiln_transaction_set_attribute(transaction, map, node, attributes[i][0], attributes[i][1]);
}

static gboolean is_taken(const GArray *kept, KilnPoint at, double radius)
{
  for (guint i = 0; i < kept->len; i++)
    if (kiln_point_distance(g_array_index(kept, KilnPoint, i), at) < radius)
      return TRUE;
  return FALSE;
}

/* A piece that leans has further to reach on a slope. */
static double choose_scale(const KilnTerrain *terrain, const KilnWallPart *part, KilnWallSize size)
{
  if (part->is_post || !size.stretches)
    return part->scale;
  KilnPoint half = kiln_point_turn((KilnPoint){0, size.length / 2}, kiln_exact_turn(part->heading));
  double rise = kiln_terrain_height_at(terrain, part->at.x + half.x, part->at.z + half.z) -
                kiln_terrain_height_at(terrain, part->at.x - half.x, part->at.z - half.z);
  double slant = fmin(hypot(1, rise / size.length), MOST_SLANT);
  return round(1000 * part->scale * slant) / 1000;
}

static KilnEntityId add_part(KilnTransaction *transaction, KilnStage *stage, const KilnWallPart *part,
                             const char *template_name, KilnWallSize size, const char *group)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  KilnPlacement placement = {.id = kiln_stage_make_id(stage),
                             .name = "",
                             .template_name = template_name,
                             .player = kiln_template_choose_player(stage, template_name),
                             .x = round(part->at.x * 1000) / 1000,
                             .z = round(part->at.z * 1000) / 1000,
                             .yaw = part->heading - (size.runs_ahead ? 0 : G_PI / 2),
                             .scale = choose_scale(map->terrain, part, size),
                             .seed = (guint32)llround(97 * part->at.x + 131 * part->at.z) & G_MAXUINT16};
  kiln_transaction_set_attribute(transaction, map, kiln_map_add_entity(transaction, map, &placement), "group",
                                 group);
  return placement.id;
}

GArray *kiln_wall_lay(KilnTransaction *transaction, KilnStage *stage, const KilnSpline *spline,
                      const KilnWallStyle *style, KilnEntityId replaced)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  KilnNode old_head = kiln_stage_find(stage, replaced);
  g_autofree char *group = g_strdup(kiln_xml_attribute(map->xml, old_head, "group"));
  g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
  g_auto(KilnWall) old = {0};
  if (group == NULL)
    group = dup_free_group(map->xml, style->piece);
  else if (read_wall(map->xml, old_head, &old))
    remove_wall(transaction, stage, &old, group, kept);

  KilnWallSize piece = kiln_wall_measure(stage, style->piece), post = kiln_wall_measure(stage, style->post);
  g_autoptr(GArray) parts = kiln_wall_plan(spline, style, piece, post);
  GArray *ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  for (guint i = 0; i < parts->len; i++) {
    const KilnWallPart *part = &g_array_index(parts, KilnWallPart, i);
    KilnWallSize size = part->is_post ? post : piece;
    if (is_taken(kept, part->at, size.length / 4))
      continue;
    KilnEntityId id =
        add_part(transaction, stage, part, part->is_post ? style->post : style->piece, size, group);
    g_array_append_val(ids, id);
  }
  if (ids->len > 0)
    write_wall(transaction, map, kiln_stage_find(stage, g_array_index(ids, KilnEntityId, 0)), spline, style);
  return ids;
}
