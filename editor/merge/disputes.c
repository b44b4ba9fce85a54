#include "editor/merge/disputes.h"

#include "editor/document/map-edit.h"
#include "editor/document/terrain-exchange.h"
#include "shared/formats/pmp.h"
#include "shared/formats/png.h"

/* One side, decoded: a page's samples from the south, or a whole .pmp. Neither if it does not fit the
 * terrain. */
typedef struct {
  guint8 *samples;
  KilnTerrain *tiled;
} Side;

static void side_clear(Side *side)
{
  g_free(side->samples);
  kiln_terrain_free(side->tiled);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, side_clear)

static Side decode_side(const KilnTerrain *terrain, const KilnTerrainConflict *conflict, KilnMergeSide which)
{
  g_autoptr(GBytes) file =
      kiln_both_sides_dup_side(g_hash_table_lookup(terrain->conflicts, conflict->name), which);
  if (file == NULL)
    return (Side){NULL};
  if (conflict->plane == KILN_PLANE_TILES) {
    g_autoptr(KilnTerrain) tiled = kiln_pmp_decode(conflict->name, file, NULL);
    gboolean fits = tiled != NULL && tiled->shape.tiles_x == terrain->shape.tiles_x;
    return (Side){.tiled = fits ? g_steal_pointer(&tiled) : NULL};
  }

  KilnPngLayout layout = conflict->plane == KILN_PLANE_HEIGHTS ? KILN_PNG_GREY16 : KILN_PNG_GREY8;
  gsize stride = (gsize)conflict->rect.width * layout, size = stride * conflict->rect.depth;
  g_autofree guint8 *picture = g_malloc(size);
  if (!kiln_png_decode_grey(conflict->name, file, layout, conflict->rect.width, conflict->rect.depth, picture,
                            NULL))
    return (Side){NULL};
  return (Side){.samples = kiln_rows_dup_flipped(picture, stride, size)};
}

static gboolean fits(const Side *side)
{
  return side->samples != NULL || side->tiled != NULL;
}

static const guint8 *get_sample(const Side *side, KilnPlane plane, gsize index)
{
  const void *samples = side->tiled == NULL           ? (void *)side->samples
                        : plane == KILN_PLANE_HEIGHTS ? (void *)side->tiled->heights
                                                      : (void *)side->tiled->tiles;
  return (const guint8 *)samples + index * kiln_plane_sample_size(plane);
}

static gboolean differ(const Side *mine, const Side *theirs, KilnPlane plane, gsize index)
{
  if (plane != KILN_PLANE_TILES)
    return memcmp(get_sample(mine, plane, index), get_sample(theirs, plane, index),
                  kiln_plane_sample_size(plane)) != 0;
  KilnTile a = mine->tiled->tiles[index], b = theirs->tiled->tiles[index];
  return a.priority != b.priority || kiln_terrain_get_layer(mine->tiled, a.layer)->type !=
                                         kiln_terrain_get_layer(theirs->tiled, b.layer)->type;
}

static double read_sample(const KilnTerrain *terrain, const Side *side, KilnPlane plane, gsize index)
{
  const void *sample = get_sample(side, plane, index);
  if (plane != KILN_PLANE_HEIGHTS)
    return *(const guint8 *)sample / (double)G_MAXUINT8;
  return terrain->shape.min_height + *(const guint16 *)sample * terrain->shape.height_step;
}

/* Widens the dispute's region, and replaces its means. */
static void measure_plane(const KilnTerrain *terrain, const Side *mine, const Side *theirs, KilnPlane plane,
                          KilnRect rect, KilnDispute *dispute)
{
  float spacing = kiln_terrain_get_spacing(terrain, plane);
  double own_sum = 0, rival_sum = 0, count = 0;
  for (int i = 0; i < rect.width * rect.depth; i++) {
    if (!differ(mine, theirs, plane, i))
      continue;
    vec2s place = kiln_plane_locate(plane, spacing, rect.x + i % rect.width, rect.z + i / rect.width);
    dispute->region.min = glms_vec3_minv(dispute->region.min, kiln_vec3(place.x, 0, place.y));
    dispute->region.max = glms_vec3_maxv(dispute->region.max, kiln_vec3(place.x, 0, place.y));
    own_sum += read_sample(terrain, mine, plane, i);
    rival_sum += read_sample(terrain, theirs, plane, i);
    count++;
  }
  dispute->means[KILN_SIDE_MINE] = count > 0 ? own_sum / count : NAN;
  dispute->means[KILN_SIDE_THEIRS] = count > 0 ? rival_sum / count : NAN;
}

KilnDispute kiln_dispute_measure(const KilnTerrain *terrain, const KilnTerrainConflict *conflict)
{
  g_auto(Side) mine = decode_side(terrain, conflict, KILN_SIDE_MINE);
  g_auto(Side) theirs = decode_side(terrain, conflict, KILN_SIDE_THEIRS);
  KilnDispute dispute = {{fits(&mine), fits(&theirs)}};
  if (!fits(&mine) || !fits(&theirs))
    return dispute;
  dispute.region.min = kiln_vec3(G_MAXFLOAT, 0, G_MAXFLOAT);
  measure_plane(terrain, &mine, &theirs, conflict->plane, conflict->rect, &dispute);
  if (conflict->plane == KILN_PLANE_TILES)
    measure_plane(terrain, &mine, &theirs, KILN_PLANE_HEIGHTS,
                  kiln_terrain_plane_rect(terrain, KILN_PLANE_HEIGHTS), &dispute);
  dispute.region.min = glms_vec3_minv(dispute.region.min, dispute.region.max);
  return dispute;
}

static void take_theirs(KilnTransaction *transaction, KilnDocument *map, const Side *mine, const Side *theirs,
                        KilnPlane plane, KilnRect rect)
{
  gsize sample_size = kiln_plane_sample_size(plane), count = (gsize)rect.width * rect.depth;
  g_autofree guint8 *samples = g_malloc(count * sample_size);
  kiln_terrain_read(map->terrain, plane, rect, samples);
  for (gsize i = 0; i < count; i++) {
    if (!differ(mine, theirs, plane, i))
      continue;
    memcpy(samples + i * sample_size, get_sample(theirs, plane, i), sample_size);
    if (plane == KILN_PLANE_TILES) {
      const char *type = kiln_terrain_get_layer(theirs->tiled, theirs->tiled->tiles[i].layer)->type;
      ((KilnTile *)samples)[i].layer = (guint16)kiln_map_ensure_layer(transaction, map, type);
    }
  }
  kiln_transaction_patch_terrain(transaction, map, plane, rect, samples);
}

gboolean kiln_dispute_settle(KilnTransaction *transaction, KilnDocument *map,
                             const KilnTerrainConflict *conflict, KilnMergeSide side, GError **error)
{
  g_auto(Side) mine = decode_side(map->terrain, conflict, KILN_SIDE_MINE);
  g_auto(Side) theirs = decode_side(map->terrain, conflict, KILN_SIDE_THEIRS);
  if (!fits(side == KILN_SIDE_MINE ? &mine : &theirs) && (fits(&mine) || fits(&theirs)))
    return kiln_fail(error, map->path, 0,
                     _("that side's ground is of another size than the map. To keep it, abort the merge, and "
                       "resize the map the same way on its branch first"));
  if (side == KILN_SIDE_THEIRS && fits(&mine) && fits(&theirs)) {
    take_theirs(transaction, map, &mine, &theirs, conflict->plane, conflict->rect);
    if (conflict->plane == KILN_PLANE_TILES)
      take_theirs(transaction, map, &mine, &theirs, KILN_PLANE_HEIGHTS,
                  kiln_terrain_plane_rect(map->terrain, KILN_PLANE_HEIGHTS));
  }
  kiln_map_drop_terrain_conflict(transaction, map, conflict);
  return TRUE;
}
