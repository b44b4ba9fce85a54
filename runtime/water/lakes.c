/* A lake rises from its point, always over the lowest ground beside it, until it would run away. */
#include "runtime/water/waters-private.h"
#include "shared/base/error.h"
#include "shared/terrain/surface.h"

typedef struct {
  int x, z;
  double height; /* That the lake must reach to get here. */
} Step;

typedef struct {
  KilnWaters *waters;
  const KilnWaterSource *lake;
  GSequence *frontier; /* Step, lowest first. */
  GHashTable *seen;    /* Vertices, by get_key(). */
  GArray *flooded;     /* Step, lowest first. */
} Flood;

static int compare_steps(gconstpointer first, gconstpointer second, gpointer unused)
{
  const Step *a = first, *b = second;
  return (a->height > b->height) - (a->height < b->height);
}

static gpointer get_key(int x, int z)
{
  return GINT_TO_POINTER(z * (KILN_MAX_MAP_TILES + 1) + x);
}

/* A river that leaves a lake holds it back as a sill would, so that the two meet at one level. */
static double get_barrier(KilnWaters *waters, int x, int z)
{
  const KilnWaterVertex *vertex = kiln_waters_get_vertex(waters, x, z);
  double ground = kiln_terrain_vertex_height(waters->terrain, x, z);
  return vertex != NULL && vertex->source->is_river && vertex->offset < 1 ? fmax(ground, vertex->crest)
                                                                          : ground;
}

static void approach(Flood *flood, int x, int z, double height)
{
  if (!g_hash_table_add(flood->seen, get_key(x, z)))
    return;
  Step step = {x, z, fmax(height, get_barrier(flood->waters, x, z))};
  g_sequence_insert_sorted(flood->frontier, g_memdup2(&step, sizeof step), compare_steps, NULL);
}

static gboolean is_outlet(const Flood *flood, Step step)
{
  const KilnTerrainShape *shape = &flood->waters->terrain->shape;
  KilnPoint at = {step.x * (double)shape->tile_size, step.z * (double)shape->tile_size};
  return step.x == 0 || step.z == 0 || step.x == shape->tiles_x || step.z == shape->tiles_z ||
         kiln_point_distance(at, flood->lake->points[0].at) > flood->lake->radius;
}

/* Returns the lake's level. The map's edge is an outlet, so the frontier never runs dry. */
static double rise(Flood *flood)
{
  const KilnWaterSource *lake = flood->lake;
  for (;;) {
    GSequenceIter *lowest = g_sequence_get_begin_iter(flood->frontier);
    Step step = *(const Step *)g_sequence_get(lowest);
    g_sequence_remove(lowest);
    if (is_outlet(flood, step) || step.height - lake->freeboard >= lake->level)
      return fmin(step.height - lake->freeboard, lake->level);

    g_array_append_val(flood->flooded, step);
    for (int i = 0; i < 9; i++)
      approach(flood, step.x + i % 3 - 1, step.z + i / 3 - 1, step.height);
  }
}

/* A river that the lake covers still stirs it, until its own level is a metre under. */
static KilnWaterVertex drown(KilnWaterVertex old, const KilnWaterSource *lake, float level)
{
  gboolean was_river = old.source != NULL && old.source->is_river && old.offset < 1;
  float stir = was_river ? CLAMP(1 + old.crest - level, 0, 1) * (1 - old.offset * old.offset) : 0;
  return (KilnWaterVertex){lake, level, old.flow_x * stir, old.flow_z * stir, old.gradient * stir};
}

static void cover_around(Flood *flood, Step step, float level)
{
  for (int i = 0; i < 9; i++) {
    KilnWaterVertex *vertex =
        kiln_waters_ensure_vertex(flood->waters, step.x + i % 3 - 1, step.z + i / 3 - 1);
    if (vertex->source == NULL || vertex->level < level)
      *vertex = drown(*vertex, flood->lake, level);
  }
}

const char *kiln_waters_fill_lake(KilnWaters *waters, const KilnWaterSource *lake)
{
  const KilnTerrainShape *shape = &waters->terrain->shape;
  g_autoptr(GSequence) frontier = g_sequence_new(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) flooded = g_array_new(FALSE, FALSE, sizeof(Step));
  Flood flood = {waters, lake, frontier, seen, flooded};
  double x = round(lake->points[0].at.x / shape->tile_size),
         z = round(lake->points[0].at.z / shape->tile_size);
  approach(&flood, (int)CLAMP(x, 0, shape->tiles_x), (int)CLAMP(z, 0, shape->tiles_z), -INFINITY);

  double level = rise(&flood);
  guint n_wet = 0;
  for (; level > waters->sea_level && n_wet < flooded->len &&
         g_array_index(flooded, Step, n_wet).height < level;
       n_wet++)
    cover_around(&flood, g_array_index(flooded, Step, n_wet), (float)level);
  if (n_wet > 0)
    return NULL;
  if (level == lake->level)
    return _("The lake is dry: its Level is under the ground here, or under the sea");
  return _("The lake is dry: it needs a hollow that is above the sea and within its Radius");
}
