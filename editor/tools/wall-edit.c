#include "editor/tools/wall-edit.h"

#include "editor/document/map-edit.h"
#include "editor/tools/selection.h"
#include "runtime/base/exact.h"
#include "shared/terrain/surface.h"

/* Metres. What is further than this and a quarter of a piece from the line does not stand in the wall. */
#define SLACK 0.5

/* The most that a piece grows for a slope, which is enough for 40°. */
#define MOST_SLANT 1.3

static GArray *trace_wall(const KilnWall *wall)
{
  KilnSpline spline = {(const KilnPoint *)wall->points->data, wall->points->len, wall->is_smooth,
                       wall->is_closed};
  return kiln_spline_trace(&spline, 0, kiln_spline_count_legs(&spline), 1);
}

static gboolean is_in_group(const KilnXml *xml, KilnNode node, const char *group)
{
  return group != NULL && g_strcmp0(kiln_xml_attribute(xml, node, "group"), group) == 0;
}

static guint32 find_nearest_in_group(const KilnXml *xml, const KilnPlacement *entity)
{
  const char *group = kiln_xml_attribute(xml, entity->node, "group");
  double least = INFINITY;
  guint32 nearest = 0;
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml)) {
    if (!is_in_group(xml, node, group) || kiln_wall_read_number(xml, node) == 0)
      continue;
    KilnPlacement part = kiln_map_read_placement(xml, node, NULL);
    double distance = hypot(part.x - entity->x, part.z - entity->z);
    if (distance < least) {
      least = distance;
      nearest = kiln_wall_read_number(xml, node);
    }
  }
  return nearest;
}

static gboolean is_replaceable(KilnStage *stage, const KilnWall *wall, const KilnPlacement *part)
{
  gboolean is_plain = *part->name == '\0' && (g_str_equal(part->template_name, wall->style.piece) ||
                                              g_strcmp0(part->template_name, wall->style.post) == 0);
  return is_plain && kiln_stage_may_sweep_away(stage, part->id);
}

gboolean kiln_wall_may_include(KilnStage *stage, KilnEntityId id)
{
  const KilnXml *xml = kiln_stage_get_map(stage)->xml;
  KilnNode node = kiln_stage_find(stage, id);
  return kiln_wall_read_number(xml, node) != 0 || kiln_xml_attribute(xml, node, "group") != NULL;
}

gboolean kiln_wall_find(KilnStage *stage, KilnEntityId part, KilnWall *wall, GError **error)
{
  const KilnXml *xml = kiln_stage_get_map(stage)->xml;
  KilnPlacement placement = kiln_stage_get_placement(stage, part);
  guint32 number = kiln_wall_read_number(xml, placement.node);
  if (!kiln_wall_read(xml, number != 0 ? number : find_nearest_in_group(xml, &placement), wall))
    return kiln_fail(error, NULL, 0, _("That is no part of a wall that was laid along a line"));
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml)) {
    if (kiln_wall_read_number(xml, node) != wall->number)
      continue;
    placement = kiln_map_read_placement(xml, node, NULL);
    if (is_replaceable(stage, wall, &placement))
      return TRUE;
  }
  kiln_wall_clear(wall);
  return kiln_fail(error, NULL, 0, _("Every part of that wall is locked, hidden, named or replaced"));
}

/* NULL if no part has one. */
static char *dup_group(const KilnXml *xml, const KilnWall *wall)
{
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml))
    if (kiln_wall_read_number(xml, node) == wall->number && kiln_xml_attribute(xml, node, "group") != NULL)
      return g_strdup(kiln_xml_attribute(xml, node, "group"));
  return NULL;
}

/* What was added to its group counts as a part if it stands on the line. Adds to `kept` the KilnNode of each
 * part that stays. */
static void remove_wall(KilnTransaction *transaction, KilnStage *stage, const KilnWall *wall,
                        const char *group, GArray *kept)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(GArray) course = trace_wall(wall), doomed = g_array_new(FALSE, FALSE, sizeof(KilnNode));
  double slack = SLACK + kiln_wall_measure(stage, wall->style.piece).length / 4;
  KILN_XML_FOREACH (node, map->xml, kiln_map_get_entities(map->xml)) {
    guint32 number = kiln_wall_read_number(map->xml, node);
    if (number != wall->number && (number != 0 || !is_in_group(map->xml, node, group)))
      continue;
    KilnPlacement part = kiln_map_read_placement(map->xml, node, NULL);
    if (number != 0 || kiln_course_measure(course, (KilnPoint){part.x, part.z}) <= slack)
      g_array_append_val(is_replaceable(stage, wall, &part) ? doomed : kept, node);
  }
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

static gboolean is_taken(const KilnXml *xml, const GArray *kept, KilnPoint at, double radius)
{
  for (guint i = 0; i < kept->len; i++) {
    KilnPlacement part = kiln_map_read_placement(xml, g_array_index(kept, KilnNode, i), NULL);
    if (kiln_point_distance((KilnPoint){part.x, part.z}, at) < radius)
      return TRUE;
  }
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
                             const KilnWallStyle *style, KilnWallSize size, const char *group)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  const char *template_name = part->is_post ? style->post : style->piece;
  int usual_player = kiln_template_choose_player(stage, template_name);
  KilnPlacement placement = {.id = kiln_stage_make_id(stage),
                             .name = "",
                             .template_name = template_name,
                             .player = usual_player >= 0 && style->player >= 0 ? style->player : usual_player,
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
                      const KilnWallStyle *style, guint32 replaced)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(KilnNode));
  g_autofree char *group = NULL;
  g_auto(KilnWall) old = {0};
  if (kiln_wall_read(map->xml, replaced, &old)) {
    group = dup_group(map->xml, &old);
    remove_wall(transaction, stage, &old, group, kept);
  }
  if (group == NULL)
    group = dup_free_group(map->xml, style->piece);

  KilnWallSize piece = kiln_wall_measure(stage, style->piece), post = kiln_wall_measure(stage, style->post);
  g_autoptr(GArray) parts = kiln_wall_plan(spline, style, piece, post), nodes = g_array_copy(kept);
  GArray *ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  for (guint i = 0; i < parts->len; i++) {
    const KilnWallPart *part = &g_array_index(parts, KilnWallPart, i);
    KilnWallSize size = part->is_post ? post : piece;
    if (is_taken(map->xml, kept, part->at, size.length / 4))
      continue;
    KilnEntityId id = add_part(transaction, stage, part, style, size, group);
    KilnNode node = kiln_stage_find(stage, id);
    g_array_append_val(ids, id);
    g_array_append_val(nodes, node);
  }
  kiln_wall_write(transaction, map, nodes, replaced != 0 ? replaced : kiln_wall_make_number(), spline, style);
  return ids;
}
