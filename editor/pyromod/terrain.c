/* A terrain with alpha layers becomes a .pmp: square, with 4 m tiles of one ground each, and no heights below
 * 0. */
#include "editor/pyromod/conversion.h"
#include "editor/tools/paint-stroke.h"
#include "shared/base/limits.h"
#include "shared/base/number.h"
#include "shared/formats/pmp.h"
#include "shared/terrain/surface.h"

/* Each way across a tile, in the vote on its ground. */
enum {
  VOTES = 4
};

/* Heights this close below 0 come from the steps of the old range, and are not worth moving the map for. */
#define ROUNDING_METRES 0.02

static void copy_heights(const KilnTerrain *old, KilnTerrain *tiled, double lift)
{
  KilnRect all = kiln_terrain_plane_rect(tiled, KILN_PLANE_HEIGHTS);
  g_autofree guint16 *heights = g_new(guint16, (gsize)all.width * all.depth);
  for (int z = 0; z < all.depth; z++) {
    for (int x = 0; x < all.width; x++) {
      double metres =
          lift + kiln_terrain_height_at(old, x * tiled->shape.tile_size, z * tiled->shape.tile_size);
      heights[(gsize)z * all.width + x] =
          (guint16)CLAMP(round(metres / tiled->shape.height_step), 0, G_MAXUINT16);
    }
  }
  kiln_terrain_write(tiled, KILN_PLANE_HEIGHTS, all, heights);
}

/* The layer that shows on most of a tile. A tie goes to the lower, as the higher spreads over its neighbours.
 */
static int choose_layer(const KilnTerrain *old, int tile_x, int tile_z)
{
  vec2s last = kiln_plane_locate(KILN_PLANE_TILES, old->shape.tile_size, old->shape.tiles_x - 1,
                                 old->shape.tiles_z - 1);
  int layers[VOTES * VOTES], chosen = 0, most = 0;
  for (int i = 0; i < VOTES * VOTES; i++) {
    int column = tile_x * VOTES + i % VOTES, row = tile_z * VOTES + i / VOTES;
    vec2s at = kiln_plane_locate(KILN_PLANE_TILES, (float)KILN_PMP_TILE_METRES / VOTES, column, row);
    layers[i] = kiln_paint_find_layer_at(old, fminf(at.x, last.x), fminf(at.y, last.y));

    int votes = 0;
    for (int earlier = 0; earlier <= i; earlier++)
      votes += layers[earlier] == layers[i];
    if (votes > most || (votes == most && layers[i] < chosen)) {
      chosen = layers[i];
      most = votes;
    }
  }
  return chosen;
}

static void copy_paint(const KilnTerrain *old, KilnTerrain *tiled)
{
  for (int layer = 1; layer < (int)old->layers->len; layer++)
    kiln_terrain_add_layer(tiled, *kiln_terrain_get_layer(old, layer));
  int side = tiled->shape.tiles_x;
  for (int i = 0; i < side * side; i++) {
    int layer = choose_layer(old, i % side, i / side);
    tiled->tiles[i].layer = (guint16)layer;
    tiled->tiles[i].priority = layer;
  }
}

static void list_differences(KilnPyromod *mod, const KilnTerrain *old, const KilnTerrain *tiled, double lift,
                             KilnOrigin origin)
{
  KilnBox bounds = kiln_terrain_bounds(old);
  float side = (float)tiled->shape.tiles_x * tiled->shape.tile_size;
  double ceiling = tiled->shape.height_step * G_MAXUINT16;
  if (old->shape.tile_size < tiled->shape.tile_size)
    kiln_pyromod_list(mod, origin, _("tiles in 0 A.D. are %d m wide, so finer shapes of the ground are lost"),
                      KILN_PMP_TILE_METRES);
  if (old->layers->len > 1)
    kiln_pyromod_list(mod, origin,
                      _("a tile in 0 A.D. has one ground, so each gets the one that shows most on it"));
  if (fminf(bounds.max.x, bounds.max.z) < side)
    kiln_pyromod_list(
        mod, origin,
        _("a map in 0 A.D. is a square of whole patches, so this one grows to the north and east, to %.0f m"),
        side);
  if (lift > 0)
    kiln_pyromod_list(mod, origin, _("0 A.D. has no ground below 0, so the map is raised by %.0f m"), lift);
  if (bounds.max.y + lift > ceiling + ROUNDING_METRES)
    kiln_pyromod_list(mod, origin, _("0 A.D. has no ground above %.0f m, so what is higher is cut off"),
                      ceiling);
}

double kiln_pyromod_add_terrain(KilnPyromod *mod, const KilnTerrain *terrain, KilnOrigin origin)
{
  KilnBox bounds = kiln_terrain_bounds(terrain);
  double patches = ceilf(fmaxf(bounds.max.x, bounds.max.z) / (KILN_PMP_PATCH_TILES * KILN_PMP_TILE_METRES));
  if (patches * KILN_PMP_PATCH_TILES > KILN_MAX_MAP_TILES) {
    kiln_fail(&mod->error, origin.path, origin.line, _("a map for 0 A.D. is at most %d m wide"),
              KILN_MAX_MAP_TILES * KILN_PMP_TILE_METRES);
    return 0;
  }

  double lift = bounds.min.y < -ROUNDING_METRES ? ceil(-bounds.min.y - ROUNDING_METRES) : 0;
  g_autoptr(KilnTerrain) tiled = kiln_pmp_new_flat((int)patches, *kiln_terrain_get_layer(terrain, 0), 0, 0);
  copy_heights(terrain, tiled, lift);
  copy_paint(terrain, tiled);
  list_differences(mod, terrain, tiled, lift, origin);

  g_autofree char *stem = kiln_path_dup_without_extension(origin.path),
                  *path = g_strconcat(stem, ".pmp", NULL);
  kiln_pyromod_take(mod, path, kiln_pmp_encode(tiled));
  return lift;
}
