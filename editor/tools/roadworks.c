#include "editor/tools/roadworks.h"

#include "editor/document/map-edit.h"
#include "editor/tools/paint-tiles.h"
#include "editor/tools/traits.h"
#include "shared/terrain/surface.h"

/* In widths of the road: how far along it heights are averaged, and how far its shoulders blend outwards. */
#define SMOOTHING_REACH 2.0
#define SHOULDER_WIDTH 1.2

/* In widths: the length over which a ragged edge changes. */
#define BAY_SIZE 0.55

/* In tiles: half a diagonal, so that the narrowest road is still unbroken. */
#define LEAST_TILE_REACH 0.71

/* In tiles from water: the shore that stays as it is. */
#define KEPT_SHORE 1.5f

enum {
  SMOOTHING_PASSES = 2,
  SHORE_REACH = 5 /* In tiles from water: where levelling has faded in. */
};

/* The window shrinks towards the ends, so that the road meets the ground there. */
static double *plan_heights(const KilnRoadworks *works, const KilnTerrain *terrain)
{
  const KilnStation *stations = (const KilnStation *)works->course->data;
  int count = (int)works->course->len;
  double spacing = fmax(kiln_course_get_length(works->course) / (count - 1), 0.01);
  int window = (int)ceil(SMOOTHING_REACH * works->width / spacing);
  double *heights = g_new(double, count);
  for (int i = 0; i < count; i++)
    heights[i] = kiln_terrain_height_at(terrain, stations[i].at.x, stations[i].at.z);

  g_autofree double *sums = g_new0(double, count + 1);
  for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (int i = 0; i < count; i++)
      sums[i + 1] = sums[i] + heights[i];
    for (int i = 0; i < count; i++) {
      int reach = MIN(window, MIN(i, count - 1 - i));
      heights[i] = (sums[i + reach + 1] - sums[i - reach]) / (2 * reach + 1);
    }
  }
  return heights;
}

/* For each vertex of the rectangle, whether it is under water. */
static gboolean *dup_wetness(const KilnTerrain *terrain, KilnWaters *waters, KilnRect rect)
{
  double tile_size = terrain->shape.tile_size;
  gboolean *wetness = g_new(gboolean, (gsize)rect.width * rect.depth);
  for (int z = 0; z < rect.depth; z++)
    for (int x = 0; x < rect.width; x++)
      wetness[z * rect.width + x] =
          kiln_waters_get_depth(waters, (rect.x + x) * tile_size, (rect.z + z) * tile_size) > 0;
  return wetness;
}

/* 0 for a vertex in water or on the banks that hold it, rising to 1 further inland. */
static float weigh_dryness(const gboolean *wetness, KilnRect rect, int x, int z)
{
  KilnRect near = kiln_rect_intersect(kiln_rect_grow((KilnRect){x, z, 1, 1}, SHORE_REACH), rect);
  float least = SHORE_REACH;
  for (int row = near.z; row < near.z + near.depth; row++)
    for (int column = near.x; column < near.x + near.width; column++)
      if (wetness[(row - rect.z) * rect.width + column - rect.x])
        least = fminf(least, hypotf((float)(column - x), (float)(row - z)));
  return glm_smoothstep(KEPT_SHORE, SHORE_REACH, least);
}

/* The water is read before anything changes, because it would follow. */
static guint16 *dup_levelled(const KilnRoadworks *works, const KilnVerge *verge, KilnWaters *waters,
                             const double *heights, float flat, float reach)
{
  const KilnTerrain *terrain = kiln_stage_get_map(works->stage)->terrain;
  guint16 *samples = g_new(guint16, verge->count);
  kiln_terrain_read(terrain, KILN_PLANE_HEIGHTS, verge->rect, samples);
  KilnRect around = kiln_rect_intersect(kiln_rect_grow(verge->rect, SHORE_REACH),
                                        kiln_terrain_plane_rect(terrain, KILN_PLANE_HEIGHTS));
  g_autofree gboolean *wetness = dup_wetness(terrain, waters, around);
  for (gsize i = 0; i < verge->count; i++) {
    if (verge->offsets[i] > reach)
      continue;
    double share;
    const double *ends = &heights[kiln_course_find_stretch(works->course, verge->alongs[i], &share)];
    double goal =
        (ends[0] + (ends[1] - ends[0]) * share - terrain->shape.min_height) / terrain->shape.height_step;
    int x = verge->rect.x + (int)i % verge->rect.width, z = verge->rect.z + (int)i / verge->rect.width;
    double weight =
        (1 - glm_smoothstep(flat, reach, verge->offsets[i])) * weigh_dryness(wetness, around, x, z);
    samples[i] = (guint16)CLAMP(round(samples[i] + (goal - samples[i]) * weight), 0, G_MAXUINT16);
  }
  return samples;
}

void kiln_roadworks_level(const KilnRoadworks *works)
{
  KilnDocument *map = kiln_stage_get_map(works->stage);
  float flat = (float)(works->width + map->terrain->shape.tile_size) / 2;
  float reach = flat + (float)(SHOULDER_WIDTH * works->width);
  g_autofree double *heights = plan_heights(works, map->terrain);
  g_autoptr(GPtrArray) verges = kiln_course_cover(works->course, map->terrain, KILN_PLANE_HEIGHTS, reach);
  g_autoptr(GPtrArray) patches = g_ptr_array_new_with_free_func(g_free);
  KilnWaters *waters = kiln_scene_get_waters(kiln_stage_get_scene(works->stage));
  for (guint i = 0; i < verges->len; i++)
    g_ptr_array_add(patches, dup_levelled(works, verges->pdata[i], waters, heights, flat, reach));
  for (guint i = 0; i < verges->len; i++)
    kiln_transaction_patch_terrain(works->transaction, map, KILN_PLANE_HEIGHTS,
                                   ((const KilnVerge *)verges->pdata[i])->rect, patches->pdata[i]);
}

/* From −1 to 1, changing over a unit or so, with no pattern that the eye picks out. */
static double wander(KilnPoint at)
{
  return (sin(1.3 * at.x + 2 * sin(0.7 * at.z)) + sin(1.9 * at.z + 2 * sin(0.43 * at.x))) / 2;
}

static double get_width(const KilnRoadworks *works, double along)
{
  if (works->widths == NULL)
    return works->width;
  double share;
  const double *ends = &works->widths[kiln_course_find_stretch(works->course, along, &share)];
  return ends[0] + (ends[1] - ends[0]) * share;
}

static guint8 *dup_coverage(const KilnRoadworks *works, const KilnTerrain *terrain, const KilnVerge *verge)
{
  double softness = fmax(works->softness, kiln_terrain_get_spacing(terrain, 1));
  guint8 *coverage = g_malloc0(verge->count);
  for (gsize i = 0; i < verge->count; i++) {
    if (isinf(verge->offsets[i]))
      continue;
    KilnPoint at = kiln_verge_locate(verge, terrain, 1, i);
    double bays = works->raggedness * wander(kiln_point_scale(at, 1 / (BAY_SIZE * works->width)));
    double fray = wander(kiln_point_scale(at, 1 / terrain->shape.tile_size));
    double edge = get_width(works, verge->alongs[i]) * (0.5 + bays) +
                  fmin(works->softness, works->width / 2) / 4 * fray;
    float outside =
        glm_smoothstep((float)fmax(edge - softness / 2, 0), (float)(edge + softness / 2), verge->offsets[i]);
    coverage[i] = (guint8)lroundf(G_MAXUINT8 * (1 - outside));
  }
  return coverage;
}

/* The layer gains and those above it give way. Going over the same course again changes nothing. */
static void paint_alpha(const KilnRoadworks *works, const KilnVerge *verge, int painted)
{
  KilnDocument *map = kiln_stage_get_map(works->stage);
  g_autofree guint8 *coverage = dup_coverage(works, map->terrain, verge), *alpha = g_malloc(verge->count);
  for (int layer = MAX(painted, 1); layer < (int)map->terrain->layers->len; layer++) {
    kiln_terrain_read(map->terrain, layer, verge->rect, alpha);
    gboolean has_changed = FALSE;
    for (gsize i = 0; i < verge->count; i++) {
      guint8 wanted = layer == painted ? MAX(alpha[i], coverage[i]) : MIN(alpha[i], G_MAXUINT8 - coverage[i]);
      has_changed |= wanted != alpha[i];
      alpha[i] = wanted;
    }
    if (has_changed)
      kiln_transaction_patch_terrain(works->transaction, map, layer, verge->rect, alpha);
  }
}

static void paint_tiles(const KilnRoadworks *works, int layer)
{
  KilnDocument *map = kiln_stage_get_map(works->stage);
  KilnPaint paint = {.map = map, .action = KILN_PAINT_COVERS, .layer = layer, .masks.terrain = map->terrain};
  double reach = fmax(works->width / 2, LEAST_TILE_REACH * map->terrain->shape.tile_size);
  g_autoptr(GPtrArray) verges = kiln_course_cover(works->course, map->terrain, KILN_PLANE_TILES, reach);
  for (guint n = 0; n < verges->len; n++) {
    const KilnVerge *verge = verges->pdata[n];
    g_auto(KilnFootprint) footprint = kiln_footprint_init(verge->rect);
    for (gsize i = 0; i < verge->count; i++)
      footprint.weights[i] = isinf(verge->offsets[i]) ? 0 : 1;
    kiln_paint_tiles(&paint, works->transaction, &footprint);
  }
}

void kiln_roadworks_paint(const KilnRoadworks *works, const char *ground_type)
{
  KilnDocument *map = kiln_stage_get_map(works->stage);
  int layer = kiln_map_ensure_layer(works->transaction, map, ground_type);
  if (map->terrain->shape.is_tiled) {
    paint_tiles(works, layer);
    return;
  }
  double reach =
      works->width * (0.5 + works->raggedness) + works->softness + kiln_terrain_get_spacing(map->terrain, 1);
  g_autoptr(GPtrArray) verges = kiln_course_cover(works->course, map->terrain, 1, reach);
  for (guint i = 0; i < verges->len; i++)
    paint_alpha(works, verges->pdata[i], layer);
}

guint kiln_roadworks_clear_scenery(const KilnRoadworks *works)
{
  KilnStage *stage = works->stage;
  double reach = (works->width + works->softness) / 2, search = 1.5 * reach;
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) doomed = g_array_new(FALSE, FALSE, sizeof(KilnNode));
  int n_searches = (int)ceil(kiln_course_get_length(works->course) / reach) + 1;
  for (int n = 0; n < n_searches; n++) {
    KilnPoint at = kiln_course_find_point(works->course, n * reach);
    g_autoptr(GArray) ids =
        kiln_stage_find_within(stage, at.x - search, at.z - search, at.x + search, at.z + search);
    for (guint i = 0; i < ids->len; i++) {
      KilnEntityId id = g_array_index(ids, KilnEntityId, i);
      if (!g_hash_table_add(seen, GUINT_TO_POINTER(id)))
        continue;
      KilnPlacement placement = kiln_stage_get_placement(stage, id);
      gboolean is_spared = works->spares_groups && kiln_xml_attribute(kiln_stage_get_map(stage)->xml,
                                                                      placement.node, "group") != NULL;
      if (!is_spared && kiln_course_measure(works->course, (KilnPoint){placement.x, placement.z}) <= reach &&
          kiln_stage_is_scenery(stage, id) && kiln_stage_may_sweep_away(stage, id))
        g_array_append_val(doomed, placement.node);
    }
  }
  for (guint i = 0; i < doomed->len; i++)
    kiln_transaction_remove(works->transaction, kiln_stage_get_map(stage),
                            g_array_index(doomed, KilnNode, i));
  return doomed->len;
}
