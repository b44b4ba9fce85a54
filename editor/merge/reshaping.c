#include "editor/merge/reshaping.h"

#include "editor/merge/tile-shift.h"
#include "shared/base/number.h"
#include "shared/formats/map.h"
#include "shared/xml/xml-edit.h"

enum {
  FITTING_ROUNDS = 12,
  LEAST_SPREAD = 16 /* Samples. On ground more level than this, a scale cannot be told from an offset. */
};

#define SAME_PLACE_METRES 1e-3
#define ROUNDING_SAMPLES 1.5

typedef struct {
  double east, north; /* Metres. */
} Shift;

static Shift measure_shift(const KilnXml *base, KilnNode before, const KilnXml *branch, KilnNode after)
{
  before = kiln_xml_child(base, before, "Position");
  after = kiln_xml_child(branch, after, "Position");
  return (Shift){kiln_xml_number(branch, after, "x", 0, NULL) - kiln_xml_number(base, before, "x", 0, NULL),
                 kiln_xml_number(branch, after, "z", 0, NULL) - kiln_xml_number(base, before, "z", 0, NULL)};
}

static gboolean is_same_shift(Shift first, Shift second)
{
  return hypot(first.east - second.east, first.north - second.north) < SAME_PLACE_METRES;
}

/* Of each entity that both versions have. */
static GArray *list_shifts(const KilnXml *base, const KilnXml *branch)
{
  g_autoptr(GHashTable) by_uid = g_hash_table_new(NULL, NULL);
  KILN_XML_FOREACH (node, base, kiln_map_get_entities(base))
    g_hash_table_insert(by_uid, GUINT_TO_POINTER(kiln_map_read_id(base, node)), GUINT_TO_POINTER(node));

  GArray *shifts = g_array_new(FALSE, FALSE, sizeof(Shift));
  KILN_XML_FOREACH (node, branch, kiln_map_get_entities(branch)) {
    gpointer before = g_hash_table_lookup(by_uid, GUINT_TO_POINTER(kiln_map_read_id(branch, node)));
    if (before != NULL) {
      Shift shift = measure_shift(base, GPOINTER_TO_UINT(before), branch, node);
      g_array_append_val(shifts, shift);
    }
  }
  return shifts;
}

static KilnNode find_part(const KilnXml *map, const char *name)
{
  return kiln_xml_child(map, kiln_xml_root(map), name);
}

/* A resize moves the map's camera along with most of its entities or tiles, which no other edit does. */
static Shift find_shift(const KilnXml *base, const KilnXml *branch)
{
  Shift shift = measure_shift(base, find_part(base, "Camera"), branch, find_part(branch, "Camera"));
  if (is_same_shift(shift, (Shift){0}))
    return (Shift){0};
  g_autoptr(GArray) shifts = list_shifts(base, branch);
  guint n_alike = 0;
  for (guint i = 0; i < shifts->len; i++)
    n_alike += is_same_shift(shift, g_array_index(shifts, Shift, i));
  gboolean has_shifted =
      2 * n_alike > shifts->len || kiln_merge_have_tiles_shifted(base, branch, shift.east, shift.north);
  return has_shifted ? shift : (Shift){0};
}

static void shift_attribute(KilnXml *map, KilnNode node, const char *name, double metres)
{
  double value = kiln_xml_number(map, node, name, NAN, NULL);
  if (fabs(metres) >= SAME_PLACE_METRES && !isnan(value))
    kiln_xml_set_attribute(map, node, name, kiln_number_format(value + metres).text);
}

static void shift_points_within(KilnXml *map, KilnNode node, Shift shift)
{
  if (kiln_xml_attribute(map, node, "z") != NULL) {
    shift_attribute(map, node, "x", shift.east);
    shift_attribute(map, node, "z", shift.north);
  }
  KILN_XML_FOREACH (child, map, node)
    shift_points_within(map, child, shift);
}

static void shift_places(KilnXml *map, Shift shift)
{
  KILN_XML_FOREACH (entity, map, kiln_map_get_entities(map))
    shift_points_within(map, kiln_xml_child(map, entity, "Position"), shift);
  shift_points_within(map, find_part(map, "Camera"), shift);
  shift_points_within(map, find_part(map, "Paths"), shift);
  shift_points_within(map, find_part(map, "Bookmarks"), shift);
}

KilnVersion kiln_merge_follow_shift(KilnXml *const maps[KILN_N_VERSIONS])
{
  Shift ours = find_shift(maps[KILN_BASE], maps[KILN_OURS]);
  Shift theirs = find_shift(maps[KILN_BASE], maps[KILN_THEIRS]);
  gboolean we_shifted = !is_same_shift(ours, (Shift){0});
  if (we_shifted == !is_same_shift(theirs, (Shift){0}))
    return KILN_BASE;
  Shift shift = we_shifted ? ours : theirs;
  KilnXml *other = maps[we_shifted ? KILN_THEIRS : KILN_OURS];
  shift_places(maps[KILN_BASE], shift);
  shift_places(other, shift);
  kiln_merge_shift_tiles(maps[KILN_BASE], maps[we_shifted ? KILN_OURS : KILN_THEIRS], other, shift.east,
                         shift.north);
  return we_shifted ? KILN_OURS : KILN_THEIRS;
}

static gboolean is_resized(const KilnXml *base, const KilnXml *branch)
{
  const char *sides[] = {"tilesx", "tilesz"};
  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
    if (!kiln_values_agree(kiln_xml_attribute(base, find_part(base, "Terrain"), sides[i]),
                           kiln_xml_attribute(branch, find_part(branch, "Terrain"), sides[i])))
      return TRUE;
  return FALSE;
}

static void add_layer_ids(const KilnXml *map, GHashTable *ids)
{
  KILN_XML_FOREACH (layer, map, find_part(map, "Terrain"))
    if (kiln_xml_attribute(map, layer, "id") != NULL)
      g_hash_table_add(ids, (gpointer)kiln_xml_attribute(map, layer, "id"));
}

void kiln_merge_report_stranded_layers(const KilnVersions *versions, KilnVersion shifter,
                                       KilnProblems *conflicts)
{
  for (KilnVersion reshaper = KILN_OURS; reshaper <= KILN_THEIRS; reshaper++) {
    if (reshaper != shifter && !is_resized(versions->xml[KILN_BASE], versions->xml[reshaper]))
      continue;
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    add_layer_ids(versions->xml[KILN_BASE], known);
    add_layer_ids(versions->xml[reshaper], known);
    const KilnXml *other = versions->xml[reshaper == KILN_OURS ? KILN_THEIRS : KILN_OURS];
    KILN_XML_FOREACH (layer, other, find_part(other, "Terrain")) {
      const char *id = kiln_xml_attribute(other, layer, "id");
      if (id != NULL && !g_hash_table_contains(known, id))
        kiln_problems_add(
            conflicts, KILN_SEVERITY_ERROR, kiln_xml_origin(other, layer),
            _("one branch added the layer “%s” while the other resized or shifted the map; paint it again"),
            id);
    }
  }
}

/* scaled = offset + slope × base, for the samples that are within `tolerance` of that. */
typedef struct {
  double offset, slope, tolerance;
  gsize n_fitting;
} Scale;

static double measure_misfit(Scale scale, guint16 base, guint16 scaled)
{
  return fabs(scale.offset + scale.slope * base - scaled);
}

/* By least squares over what fitted before. The tolerance closes in, which leaves out what was sculpted. */
static Scale refine_scale(Scale old, const guint16 *base, const guint16 *scaled, gsize count)
{
  double n = 0, sum_x = 0, sum_y = 0, sum_xx = 0, sum_xy = 0, sum_yy = 0;
  for (gsize i = 0; i < count; i++) {
    if (measure_misfit(old, base[i], scaled[i]) > old.tolerance)
      continue;
    double x = base[i], y = scaled[i];
    n++;
    sum_x += x;
    sum_y += y;
    sum_xx += x * x;
    sum_xy += x * y;
    sum_yy += y * y;
  }
  double variance = n > 0 ? (sum_xx - sum_x * sum_x / n) / n : 0;
  if (variance < LEAST_SPREAD * LEAST_SPREAD)
    return (Scale){0};
  double covariance = (sum_xy - sum_x * sum_y / n) / n, slope = covariance / variance;
  double unexplained = (sum_yy - sum_y * sum_y / n) / n - slope * covariance;
  return (Scale){(sum_y - slope * sum_x) / n, slope, fmax(2 * sqrt(fmax(unexplained, 0)), ROUNDING_SAMPLES),
                 (gsize)n};
}

gboolean kiln_merge_follow_scale(guint16 *base, const guint16 *scaled, guint16 *other, gsize count)
{
  gsize n_changed = 0;
  for (gsize i = 0; i < count; i++)
    n_changed += base[i] != scaled[i];
  if (2 * n_changed < count)
    return FALSE;

  Scale scale = {.slope = 1, .tolerance = G_MAXUINT16};
  for (int pass = 0; pass < FITTING_ROUNDS && scale.slope > 0; pass++)
    scale = refine_scale(scale, base, scaled, count);
  if (scale.slope <= 0 || scale.tolerance > ROUNDING_SAMPLES || 2 * scale.n_fitting < count)
    return FALSE;

  for (gsize i = 0; i < count; i++) {
    if (other[i] == base[i])
      continue;
    guint16 old = (guint16)CLAMP(round(scale.offset + scale.slope * base[i]), 0, G_MAXUINT16);
    other[i] = (guint16)CLAMP(round(scale.offset + scale.slope * other[i]), 0, G_MAXUINT16);
    base[i] = measure_misfit(scale, base[i], scaled[i]) <= ROUNDING_SAMPLES ? scaled[i] : old;
  }
  return TRUE;
}
