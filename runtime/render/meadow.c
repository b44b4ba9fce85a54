#include "runtime/render/meadow.h"

#include "shared/terrain/speckle.h"
#include "shared/terrain/surface.h"

/* Ranges, in heights of the grass. */
#define FULL_HEIGHTS 55.0f
#define LAST_HEIGHTS 190.0f

/* With thinning, about eleven times this many tufts of one layer can stand round the camera. */
#define MOST_DENSITY_BY_AREA 5000.0f
#define FARTHEST_METRES 200.0f

/* The upward part of the ground's normal, under which nothing holds on. */
#define STEEPEST 0.6f

KilnGrassRange kiln_grass_get_range(const KilnGrass *grass)
{
  float full = MIN(FULL_HEIGHTS * grass->height, sqrtf(MOST_DENSITY_BY_AREA / grass->density));
  float last = MIN(full * LAST_HEIGHTS / FULL_HEIGHTS, FARTHEST_METRES);
  return (KilnGrassRange){MIN(full, last), last};
}

static float get_share(const KilnDrawList *list, int layer, float x, float z)
{
  const KilnTerrain *terrain = list->terrain;
  float column = x / terrain->shape.tile_size, row = z / terrain->shape.tile_size;
  if (column >= (float)terrain->shape.tiles_x || row >= (float)terrain->shape.tiles_z ||
      kiln_terrain_is_hole(terrain, (int)column, (int)row))
    return 0;

  int chunk_x = (int)column / KILN_CHUNK_TILES, chunk_z = (int)row / KILN_CHUNK_TILES;
  const KilnGroundChunk *chunk = list->parts.landscape->shown[chunk_z * terrain->chunks_x + chunk_x];
  if (chunk == NULL)
    return 0;
  return kiln_coats_get_share(chunk->coats, layer, column - (float)(chunk_x * KILN_CHUNK_TILES),
                              row - (float)(chunk_z * KILN_CHUNK_TILES));
}

/* Any first few of these places are evenly spread over a square of side 1: they follow the plastic number,
 * shaken just enough to hide its rows. */
static vec2s find_place(int square_x, int square_z, guint32 number)
{
  float shake = 0.5f / sqrtf((float)number + 1);
  float x = kiln_chance_at(square_x, square_z, 2) + (float)number * 0.7548777f +
            shake * kiln_chance_at(square_x, square_z, 8 * number + 8);
  float z = kiln_chance_at(square_x, square_z, 3) + (float)number * 0.5698403f +
            shake * kiln_chance_at(square_x, square_z, 8 * number + 9);
  return (vec2s){{x - floorf(x), z - floorf(z)}};
}

void kiln_meadow_sow(const KilnDrawList *list, KilnWaters *waters, KilnMeadowPlace square, GArray *tufts)
{
  int layer = square.layer, x = square.x, z = square.z;
  const KilnGrass *grass = &g_array_index(list->parts.landscape->layers, KilnDrawLayer, layer).grass;
  KilnGrassRange range = kiln_grass_get_range(grass);
  float count = grass->density * KILN_MEADOW_METRES * KILN_MEADOW_METRES;
  int seed_z = z + layer * G_MAXUINT16; /* Two layers' tufts must not coincide. */
  g_array_set_size(tufts, 0);
  for (guint32 i = 0; (float)i + kiln_chance_at(x, seed_z, 4) < count; i++) {
    float reach = MIN(range.full * sqrtf(count / ((float)i + 1)), range.last);
    if (reach < square.distance)
      break;
    vec2s place = find_place(x, seed_z, i);
    float east = ((float)x + place.x) * KILN_MEADOW_METRES, north = ((float)z + place.y) * KILN_MEADOW_METRES;
    float share = get_share(list, layer, east, north);
    if (glm_smoothstep(0.15f, 0.85f, share) <= kiln_chance_at(x, seed_z, 8 * i + 10))
      continue;
    vec3s position = kiln_vec3(east, (float)kiln_terrain_height_at(list->terrain, east, north), north);
    vec3s normal = kiln_terrain_normal_at(list->terrain, east, north);
    if (normal.y < STEEPEST || position.y < kiln_waters_get_level(waters, east, north))
      continue;

    float vigour = 0.55f + 0.45f * kiln_patches_at(east / 2.7f, north / 2.7f) +
                   0.35f * kiln_chance_at(x, seed_z, 8 * i + 11);
    KilnTuft tuft = {.position = position,
                     .reach = reach,
                     .normal = {{normal.x, normal.z}},
                     .yaw = 2 * KILN_PI * kiln_chance_at(x, seed_z, 8 * i + 12),
                     .size = vigour * (0.5f + 0.5f * share)};
    g_array_append_val(tufts, tuft);
  }
}
