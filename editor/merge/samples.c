/* Merges terrain sample by sample. */
#include "editor/merge/merge.h"

#include "editor/merge/reshaping.h"
#include "shared/formats/both-sides.h"
#include "shared/formats/pmp.h"
#include "shared/formats/png.h"

/* Afterwards both sides have what either changed, and differ only where both did. Returns how many do. */
static gsize merge_samples(const guint8 *base, guint8 *ours, guint8 *theirs, gsize count, gsize sample_size)
{
  gsize n_conflicts = 0;
  for (gsize at = 0; at < count * sample_size; at += sample_size) {
    if (memcmp(ours + at, theirs + at, sample_size) == 0)
      continue;
    if (base != NULL && memcmp(ours + at, base + at, sample_size) == 0)
      memcpy(ours + at, theirs + at, sample_size);
    else if (base != NULL && memcmp(theirs + at, base + at, sample_size) == 0)
      memcpy(theirs + at, ours + at, sample_size);
    else
      n_conflicts++;
  }
  return n_conflicts;
}

/* A conflict from an earlier merge stays unless one of the branches has settled it. Takes `merged`. */
static GBytes *keep_unsettled(const KilnMergeFiles *files, GBytes *merged)
{
  g_autoptr(GBytes) base = kiln_both_sides_find(files->base), ours = kiln_both_sides_find(files->ours);
  g_autoptr(GBytes) theirs = kiln_both_sides_find(files->theirs);
  gboolean is_ours_as_base = base != NULL && ours != NULL ? g_bytes_equal(base, ours) : base == ours;
  return kiln_both_sides_append(merged, is_ours_as_base ? theirs : ours);
}

static GBytes *keep_both(GBytes *in_effect, GBytes *mine, GBytes *theirs)
{
  g_autoptr(GBytes) sides = kiln_both_sides_pack(mine, theirs);
  return kiln_both_sides_append(g_bytes_ref(in_effect), sides);
}

static GBytes *report_samples(const KilnMergeFiles *files, gsize count, GBytes *mine, GBytes *theirs,
                              KilnProblems *conflicts)
{
  kiln_problems_add(conflicts, KILN_SEVERITY_ERROR, (KilnOrigin){files->name, 0},
                    _("both branches changed the same ground; samples that differ: %zu"), count);
  return keep_both(mine, mine, theirs);
}

/* The map's XML takes the new size, so only that side's terrain would open with it. */
static GBytes *report_sizes(const KilnMergeFiles *files, gboolean is_ours_as_base, KilnProblems *conflicts)
{
  kiln_problems_add(conflicts, KILN_SEVERITY_ERROR, (KilnOrigin){files->name, 0}, "%s",
                    _("one branch resized the map while the other changed its ground"));
  return keep_both(is_ours_as_base ? files->theirs : files->ours, files->ours, files->theirs);
}

static gboolean is_same_size(KilnPngHeader first, KilnPngHeader second)
{
  return first.width == second.width && first.height == second.height;
}

/* An absent page of heights is level, at a sample that only the map knows. It is taken to be the one that
 * most of the untouched ground has. */
static void guess_level_page(const guint16 *ours, const guint16 *theirs, guint16 *base, gsize count)
{
  g_autofree guint32 *votes = g_new0(guint32, G_MAXUINT16 + 1);
  guint16 level = 0;
  for (gsize i = 0; i < count; i++)
    if (ours[i] == theirs[i] && ++votes[ours[i]] > votes[level])
      level = ours[i];
  for (gsize i = 0; i < count; i++)
    base[i] = level;
}

/* Puts both branches' heights on the scale of the one that changed it, if only one did. */
static void share_scale(guint16 *base, guint16 *ours, guint16 *theirs, gsize count)
{
  /* With the base as the other side, nothing changes. */
  gboolean we_scaled = kiln_merge_follow_scale(base, ours, base, count);
  gboolean they_scaled = kiln_merge_follow_scale(base, theirs, base, count);
  if (we_scaled != they_scaled)
    kiln_merge_follow_scale(base, we_scaled ? ours : theirs, we_scaled ? theirs : ours, count);
}

GBytes *kiln_merge_pages(const KilnMergeFiles *files, KilnProblems *conflicts, GError **error)
{
  KilnPngHeader base = {0}, ours = {0}, theirs = {0};
  gboolean has_base = g_bytes_get_size(files->base) > 0;
  gboolean are_pages = kiln_png_read_header(files->ours, &ours) &&
                       kiln_png_read_header(files->theirs, &theirs) &&
                       (!has_base || kiln_png_read_header(files->base, &base)) && ours.is_grey &&
                       theirs.is_grey && MAX(ours.width, ours.height) <= KILN_PAGE_SIDE;
  if (!are_pages) {
    kiln_fail(error, files->name, 0,
              _("both branches changed it, and only grey pages of terrain can be merged"));
    return NULL;
  }
  if (!is_same_size(ours, theirs))
    return report_sizes(files, is_same_size(base, ours), conflicts);

  KilnPngLayout layout = MAX(ours.bit_depth, theirs.bit_depth) == 16 ? KILN_PNG_GREY16 : KILN_PNG_GREY8;
  int width = (int)ours.width, height = (int)ours.height;
  gsize count = (gsize)width * height;
  g_autofree guint8 *old = g_malloc0(count * layout), *mine = g_malloc(count * layout);
  g_autofree guint8 *other = g_malloc(count * layout);
  gboolean fits_base = has_base && is_same_size(base, ours);
  if (!kiln_png_decode_grey(files->name, files->ours, layout, width, height, mine, error) ||
      !kiln_png_decode_grey(files->name, files->theirs, layout, width, height, other, error) ||
      (fits_base && !kiln_png_decode_grey(files->name, files->base, layout, width, height, old, error)))
    return NULL;
  if (!has_base && layout == KILN_PNG_GREY16)
    guess_level_page((guint16 *)mine, (guint16 *)other, (guint16 *)old, count);

  if (fits_base && layout == KILN_PNG_GREY16)
    share_scale((guint16 *)old, (guint16 *)mine, (guint16 *)other, count);

  gsize n_conflicts = merge_samples(has_base && !fits_base ? NULL : old, mine, other, count, layout);
  g_autoptr(GBytes) merged = kiln_png_encode(layout, width, height, mine);
  if (n_conflicts == 0)
    return keep_unsettled(files, g_steal_pointer(&merged));
  g_autoptr(GBytes) rival = kiln_png_encode(layout, width, height, other);
  return report_samples(files, n_conflicts, merged, rival, conflicts);
}

/* Numbers the tiles of `terrain` by the layers of `ours`, which gains those that it lacks. */
static void share_layers(KilnTerrain *ours, KilnTerrain *terrain)
{
  g_autofree guint16 *numbers = g_new(guint16, terrain->layers->len);
  for (int i = 0; i < (int)terrain->layers->len; i++) {
    const KilnLayer *layer = kiln_terrain_get_layer(terrain, i);
    int number = kiln_terrain_find_layer(ours, layer->type);
    numbers[i] = (guint16)(number >= 0 ? number : kiln_terrain_add_layer(ours, *layer));
  }
  for (int i = 0; i < terrain->shape.tiles_x * terrain->shape.tiles_z; i++)
    terrain->tiles[i].layer = numbers[terrain->tiles[i].layer];
}

static gsize merge_tiled(KilnTerrain *base, KilnTerrain *ours, KilnTerrain *theirs)
{
  gsize side = ours->shape.tiles_x;
  share_layers(ours, ours);
  share_layers(ours, theirs);
  if (base != NULL)
    share_layers(ours, base);
  g_array_set_size(theirs->layers, 0);
  g_array_append_vals(theirs->layers, ours->layers->data, ours->layers->len);
  return merge_samples(base != NULL ? (guint8 *)base->heights : NULL, (guint8 *)ours->heights,
                       (guint8 *)theirs->heights, (side + 1) * (side + 1), sizeof(guint16)) +
         merge_samples(base != NULL ? (guint8 *)base->tiles : NULL, (guint8 *)ours->tiles,
                       (guint8 *)theirs->tiles, side * side, sizeof(KilnTile));
}

GBytes *kiln_merge_pmp(const KilnMergeFiles *files, KilnProblems *conflicts, GError **error)
{
  gboolean has_base = g_bytes_get_size(files->base) > 0;
  g_autoptr(KilnTerrain) ours = kiln_pmp_decode(files->name, files->ours, error);
  g_autoptr(KilnTerrain) theirs = ours != NULL ? kiln_pmp_decode(files->name, files->theirs, error) : NULL;
  g_autoptr(KilnTerrain) base =
      theirs != NULL && has_base ? kiln_pmp_decode(files->name, files->base, error) : NULL;
  if (theirs == NULL || (has_base && base == NULL))
    return NULL;
  gboolean fits_base = has_base && base->shape.tiles_x == ours->shape.tiles_x;
  if (ours->shape.tiles_x != theirs->shape.tiles_x)
    return report_sizes(files, fits_base, conflicts);

  gsize n_conflicts = merge_tiled(fits_base ? base : NULL, ours, theirs);
  g_autoptr(GBytes) merged = kiln_pmp_encode(ours);
  if (n_conflicts == 0)
    return keep_unsettled(files, g_steal_pointer(&merged));
  g_autoptr(GBytes) rival = kiln_pmp_encode(theirs);
  return report_samples(files, n_conflicts, merged, rival, conflicts);
}
