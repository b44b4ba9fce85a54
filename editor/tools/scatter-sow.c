/* The map is divided into square cells, each of the area that the density allows for one thing. A cell that
 * holds none of the set proposes a few random places, and the first that suits is taken. */
#include "editor/document/map-edit.h"
#include "editor/tools/brush.h"
#include "editor/tools/masks.h"
#include "editor/tools/scatter.h"
#include "editor/tools/traits.h"
#include "runtime/base/exact.h"
#include "shared/terrain/coats.h"
#include "shared/terrain/surface.h"

#define SQUARE_METRES_IN_ARE 100.0

/* Of the radius: the rim in which the brush thins out, so that a stroke has a ragged edge. */
#define RIM_SHARE 0.25

/* How far outside the brush a building may stand and still be in the way. */
#define FOOTPRINT_REACH_IN_TILES 6.0

/* Of the ground at a place: what counts as being of a kind, and what is too much of a forbidden one. */
#define WANTED_SHARE 0.5f
#define FORBIDDEN_SHARE 0.1f

enum {
  TRIES_PER_CELL = 4,
  MAX_SOWN_PER_DAB = 1000
};

typedef struct {
  KilnPoint at;
  guint next; /* One more than the number of the next in its cell, or 0. */
} Standing;

typedef struct {
  guint first;     /* One more than the number of a Standing, or 0. */
  guint n_members; /* Those of the set. */
} Cell;

/* What is too wide for the spacing alone to keep clear of. */
typedef struct {
  KilnPoint at;
  KilnTurn turn;
  KilnExtent extent;
} Bulk;

typedef struct {
  KilnToolbox *toolbox;
  const KilnTerrain *terrain;
  KilnMasks masks;
  KilnWaters *waters; /* NULL if they are no hindrance. */
  GArray *items;      /* Those that exist and have weight. */
  double total_weight;
  KilnPoint centre;
  double radius, spacing, side;
  int spacing_in_cells;

  KilnRect rect; /* Of cells. */
  Cell *cells;
  GArray *standing, *bulks;
  GStrv only_on, never_on;
  GHashTable *coats; /* A chunk's number to its KilnCoats. */
} Sowing;

static int to_cell(const Sowing *sowing, double metres)
{
  return (int)floor(metres / sowing->side);
}

/* NULL outside the rectangle. */
static Cell *get_cell(const Sowing *sowing, int x, int z)
{
  KilnRect rect = sowing->rect;
  if (x < rect.x || z < rect.z || x >= rect.x + rect.width || z >= rect.z + rect.depth)
    return NULL;
  return &sowing->cells[(z - rect.z) * rect.width + x - rect.x];
}

static void note_standing(Sowing *sowing, const KilnPlacement *placement, const KilnParam *values)
{
  KilnPoint at = {placement->x, placement->z};
  KilnExtent extent = kiln_extent_read(values);
  extent.width *= placement->scale;
  extent.depth *= placement->scale;
  if (fmax(extent.width, extent.depth) > sowing->spacing)
    g_array_append_vals(sowing->bulks, &(Bulk){at, kiln_exact_turn(placement->yaw), extent}, 1);

  Cell *cell = get_cell(sowing, to_cell(sowing, at.x), to_cell(sowing, at.z));
  if (cell == NULL)
    return;
  g_array_append_vals(sowing->standing, &(Standing){at, cell->first}, 1);
  cell->first = sowing->standing->len;
  cell->n_members += kiln_scatter_find_item(sowing->items, placement->template_name) >= 0;
}

static void survey(Sowing *sowing)
{
  KilnStage *stage = sowing->toolbox->stage;
  KilnPoint centre = sowing->centre;
  double reach = sowing->radius + (sowing->spacing_in_cells + 1) * sowing->side;
  int west = to_cell(sowing, centre.x - reach), south = to_cell(sowing, centre.z - reach);
  sowing->rect = (KilnRect){west, south, to_cell(sowing, centre.x + reach) - west + 1,
                            to_cell(sowing, centre.z + reach) - south + 1};
  sowing->cells = g_new0(Cell, (gsize)sowing->rect.width * sowing->rect.depth);

  reach = fmax(reach, sowing->radius + FOOTPRINT_REACH_IN_TILES * sowing->terrain->shape.tile_size);
  g_autoptr(GArray) ids =
      kiln_stage_find_within(stage, centre.x - reach, centre.z - reach, centre.x + reach, centre.z + reach);
  for (guint i = 0; i < ids->len; i++) {
    KilnPlacement placement = kiln_stage_get_placement(stage, g_array_index(ids, KilnEntityId, i));
    const KilnParam *values = kiln_world_get_values(kiln_stage_get_world(stage), placement.id);
    if (kiln_param_find(values, "VisualActor") != NULL ||
        kiln_scatter_find_item(sowing->items, placement.template_name) >= 0)
      note_standing(sowing, &placement, values);
  }
}

/* What was placed by hand, or at another density, may lie several to a cell. */
static gboolean is_full(const Sowing *sowing, int x, int z)
{
  guint n_members = 0, n_cells = 0;
  for (int row = z - 1; row <= z + 1; row++)
    for (int column = x - 1; column <= x + 1; column++, n_cells++)
      n_members += get_cell(sowing, column, row)->n_members;
  return get_cell(sowing, x, z)->n_members > 0 || n_members >= n_cells;
}

static double measure_to_bulk(const Bulk *bulk, KilnPoint at)
{
  KilnPoint own = kiln_point_unturn(kiln_point_sub(at, bulk->at), bulk->turn);
  if (!bulk->extent.is_box)
    return kiln_point_length(own) - bulk->extent.width / 2;
  return fmax(fabs(own.x) - bulk->extent.width / 2, fabs(own.z) - bulk->extent.depth / 2);
}

static gboolean is_crowded(const Sowing *sowing, int x, int z, KilnPoint at)
{
  const Standing *standing = (const Standing *)sowing->standing->data;
  int reach = sowing->spacing_in_cells;
  for (int row = z - reach; row <= z + reach; row++)
    for (int column = x - reach; column <= x + reach; column++)
      for (guint n = get_cell(sowing, column, row)->first; n != 0; n = standing[n - 1].next)
        if (kiln_point_distance(standing[n - 1].at, at) < sowing->spacing)
          return TRUE;
  for (guint i = 0; i < sowing->bulks->len; i++)
    if (measure_to_bulk(&g_array_index(sowing->bulks, Bulk, i), at) < sowing->spacing / 2)
      return TRUE;
  return FALSE;
}

static gboolean is_among(GStrv types, const KilnTerrain *terrain, guint layer)
{
  return g_strv_contains((const char *const *)types, g_array_index(terrain->layers, KilnLayer, layer).type);
}

/* How much of the ground at a place is of some types, from 0 to 1. */
static float get_share(const Sowing *sowing, GStrv types, KilnPoint at)
{
  const KilnTerrain *terrain = sowing->terrain;
  KilnPoint tiles = kiln_point_scale(at, 1 / terrain->shape.tile_size);
  if (terrain->shape.is_tiled) {
    int layer = terrain->tiles[(int)tiles.z * terrain->shape.tiles_x + (int)tiles.x].layer;
    return is_among(types, terrain, layer) ? 1 : 0;
  }

  int column = (int)tiles.x / KILN_CHUNK_TILES, row = (int)tiles.z / KILN_CHUNK_TILES;
  gpointer chunk = GINT_TO_POINTER(row * terrain->chunks_x + column);
  if (!g_hash_table_contains(sowing->coats, chunk))
    g_hash_table_insert(sowing->coats, chunk, kiln_coats_new(terrain, GPOINTER_TO_INT(chunk), TRUE, 0));
  float share = 0;
  for (guint layer = 0; layer < terrain->layers->len; layer++)
    if (is_among(types, terrain, layer))
      share += kiln_coats_get_share(g_hash_table_lookup(sowing->coats, chunk), (int)layer,
                                    (float)(tiles.x - column * KILN_CHUNK_TILES),
                                    (float)(tiles.z - row * KILN_CHUNK_TILES));
  return share;
}

static gboolean suits_ground(const Sowing *sowing, KilnPoint at)
{
  if (kiln_terrain_has_hole_at(sowing->terrain, at.x, at.z))
    return FALSE;
  if (sowing->waters != NULL && kiln_waters_get_depth(sowing->waters, at.x, at.z) > 0)
    return FALSE;
  return (*sowing->only_on == NULL || get_share(sowing, sowing->only_on, at) >= WANTED_SHARE) &&
         (*sowing->never_on == NULL || get_share(sowing, sowing->never_on, at) <= FORBIDDEN_SHARE);
}

/* Every try draws the same numbers whatever becomes of it, so a cell's proposals depend only on the seed. */
static gboolean find_place(const Sowing *sowing, int x, int z, guint64 *random, KilnPoint *at)
{
  const KilnTerrainShape *shape = &sowing->terrain->shape;
  double reach = sowing->radius * (1 - RIM_SHARE * kiln_exact_random(random));
  double least_weight = kiln_exact_random(random);
  for (int n = 0; n < TRIES_PER_CELL; n++) {
    at->x = kiln_round_to_centimetres((x + kiln_exact_random(random)) * sowing->side);
    at->z = kiln_round_to_centimetres((z + kiln_exact_random(random)) * sowing->side);

    /* Trying on would crowd the rim with cells that lie mostly outside it. */
    if (kiln_point_distance(*at, sowing->centre) > reach)
      return FALSE;
    gboolean is_on_map = at->x >= 0 && at->z >= 0 && at->x < (double)shape->tiles_x * shape->tile_size &&
                         at->z < (double)shape->tiles_z * shape->tile_size;
    if (is_on_map && to_cell(sowing, at->x) == x && to_cell(sowing, at->z) == z &&
        !is_crowded(sowing, x, z, *at) &&
        kiln_masks_weigh(&sowing->masks, (float)at->x, (float)at->z) > least_weight &&
        suits_ground(sowing, *at))
      return TRUE;
  }
  return FALSE;
}

static const char *choose_template(const Sowing *sowing, double chance)
{
  const KilnScatterItem *item = (const KilnScatterItem *)sowing->items->data,
                        *last = item + sowing->items->len - 1;
  for (double rest = chance * sowing->total_weight; item < last && rest >= item->weight; item++)
    rest -= item->weight;
  return item->template_name;
}

static void plant(Sowing *sowing, KilnPoint at, guint64 *random)
{
  KilnToolbox *toolbox = sowing->toolbox;
  KilnStage *stage = toolbox->stage;
  double smallest = kiln_option_get(toolbox, &kiln_scatter_min_scale).number;
  double largest = kiln_option_get(toolbox, &kiln_scatter_max_scale).number;
  double most_turn = kiln_option_get(toolbox, &kiln_scatter_turn).number * G_PI / 180;

  KilnPlacement placement = {.id = kiln_stage_make_id(stage), .name = "", .x = at.x, .z = at.z};
  placement.template_name = choose_template(sowing, kiln_exact_random(random));
  placement.player = kiln_template_choose_player(stage, placement.template_name);
  placement.yaw = G_PI + most_turn * (2 * kiln_exact_random(random) - 1);
  placement.scale = round(100 * (smallest + (largest - smallest) * kiln_exact_random(random))) / 100;
  placement.seed = (guint32)(G_MAXUINT16 * kiln_exact_random(random));
  kiln_map_add_entity(kiln_toolbox_edit(toolbox, _("Scatter")), kiln_stage_get_map(stage), &placement);
  note_standing(sowing, &placement, kiln_world_get_values(kiln_stage_get_world(stage), placement.id));
}

static void sow_cells(Sowing *sowing, guint32 seed)
{
  KilnRect inner = kiln_rect_grow(sowing->rect, -sowing->spacing_in_cells);
  int n_sown = 0;
  for (int z = inner.z; z < inner.z + inner.depth; z++) {
    for (int x = inner.x; x < inner.x + inner.width && n_sown < MAX_SOWN_PER_DAB; x++) {
      guint64 random = ((guint64)(guint32)x << 32 | (guint32)z) * G_GUINT64_CONSTANT(0xD6E8FEB86659FD93) +
                       seed * G_GUINT64_CONSTANT(0xA24BAED4963EE407);
      KilnPoint at;
      if (is_full(sowing, x, z) || !find_place(sowing, x, z, &random, &at))
        continue;
      plant(sowing, at, &random);
      n_sown++;
    }
  }
}

static void keep_usable_items(Sowing *sowing)
{
  for (guint i = sowing->items->len; i > 0; i--) {
    const KilnScatterItem *item = &g_array_index(sowing->items, KilnScatterItem, i - 1);
    if (item->weight > 0 && kiln_stage_get_template(sowing->toolbox->stage, item->template_name) != NULL)
      sowing->total_weight += item->weight;
    else
      g_array_remove_index(sowing->items, i - 1);
  }
}

void kiln_scatter_sow(KilnToolbox *toolbox, vec3s centre, guint32 seed)
{
  g_autoptr(GArray) items = kiln_scatter_get_items(toolbox);
  g_autoptr(GArray) standing = g_array_new(FALSE, FALSE, sizeof(Standing));
  g_autoptr(GArray) bulks = g_array_new(FALSE, FALSE, sizeof(Bulk));
  g_autoptr(GHashTable) coats = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)kiln_coats_free);
  g_auto(GStrv) only_on = kiln_scatter_dup_grounds(toolbox, &kiln_scatter_only_on);
  g_auto(GStrv) never_on = kiln_scatter_dup_grounds(toolbox, &kiln_scatter_never_on);
  Sowing sowing = {.toolbox = toolbox,
                   .only_on = only_on,
                   .never_on = never_on,
                   .terrain = kiln_stage_get_map(toolbox->stage)->terrain,
                   .masks = kiln_masks_read(toolbox),
                   .items = items,
                   .centre = {centre.x, centre.z},
                   .radius = kiln_brush_read(toolbox).radius,
                   .spacing = kiln_option_get(toolbox, &kiln_scatter_spacing).number,
                   .standing = standing,
                   .bulks = bulks,
                   .coats = coats};
  keep_usable_items(&sowing);
  if (items->len == 0)
    return;

  if (kiln_option_get(toolbox, &kiln_scatter_avoid_water).boolean)
    sowing.waters = kiln_scene_get_waters(kiln_stage_get_scene(toolbox->stage));

  /* The spacing leaves no room for two in a smaller cell. */
  double density = kiln_option_get(toolbox, &kiln_scatter_density).number;
  sowing.side = fmax(sqrt(SQUARE_METRES_IN_ARE / density), sowing.spacing / G_SQRT2);
  sowing.spacing_in_cells = sowing.spacing > sowing.side ? 2 : 1;
  survey(&sowing);
  sow_cells(&sowing, seed);
  g_free(sowing.cells);
}
