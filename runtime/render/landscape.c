#include "runtime/render/landscape.h"

#include "runtime/base/hash.h"
#include "runtime/render/culling.h"
#include "shared/terrain/surface.h"

/* The upward part of a normal at which the sides begin to show: 32° for a triplanar material, and for any
 * other 46°, where stretching starts to be plain. */
#define TRIPLANAR_BELOW 0.85f
#define STRETCHED_BELOW 0.7f

/* Where a tile spans no more pixels than this, its alpha maps have one texel. */
#define COARSE_TILE_PIXELS 2.0f

enum {
  NEW_CHUNKS_A_FRAME = 128,

  /* Beyond this many chunks, those that have been out of sight for so many frames are dropped. */
  KEPT_CHUNKS = 256,
  KEPT_FRAMES = 300,

  IN_COLOUR = KILN_IN_MAIN | KILN_IN_MIRROR,
};

typedef struct {
  KilnGroundChunk built;
  KilnPasses passes;
  guint last_frame;
} Chunk;

typedef struct {
  KilnDrawLandscape drawn;
  GHashTable *terrain_types;
  GHashTable *layers; /* Interned type name to KilnDrawLayer. */
  GArray *needs;      /* KilnLayerNeeds, for each layer. */

  int n_chunks, n_kept;
  Chunk **chunks; /* NULL for one that is not kept. */
  GArray *wanted; /* int: the chunks of any pass. */
  guint frame;
  KilnMaskPages mask_pages;
  guint64 signatures[KILN_N_PASSES]; /* Of what each mesh was merged from. */
} Landscape;

static void init(gpointer self, const KilnContributorContext *context)
{
  Landscape *landscape = self;
  const KilnTerrain *terrain = context->desc->terrain;
  landscape->layers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  landscape->needs = g_array_new(FALSE, FALSE, sizeof(KilnLayerNeeds));
  landscape->n_chunks = terrain != NULL ? terrain->chunks_x * terrain->chunks_z : 0;
  landscape->chunks = g_new0(Chunk *, landscape->n_chunks);
  landscape->wanted = g_array_new(FALSE, FALSE, sizeof(int));
  landscape->drawn.shown = g_new0(const KilnGroundChunk *, landscape->n_chunks);
  landscape->drawn.layers = g_array_new(FALSE, FALSE, sizeof(KilnDrawLayer));
  landscape->drawn.masks = g_array_new(FALSE, FALSE, sizeof(KilnGroundMask));
  for (int pass = 0; pass < KILN_N_PASSES; pass++)
    kiln_ground_mesh_empty(&landscape->drawn.meshes[pass]);
}

static void drop_chunk(Landscape *landscape, int index)
{
  kiln_ground_chunk_clear(&landscape->chunks[index]->built, &landscape->mask_pages);
  g_clear_pointer(&landscape->chunks[index], g_free);
  landscape->n_kept--;
}

static void clear(gpointer self)
{
  Landscape *landscape = self;
  for (int i = 0; i < landscape->n_chunks; i++)
    if (landscape->chunks[i] != NULL)
      drop_chunk(landscape, i);
  for (int pass = 0; pass < KILN_N_PASSES; pass++)
    kiln_ground_mesh_clear(&landscape->drawn.meshes[pass]);
  g_array_unref(landscape->drawn.masks);
  g_array_unref(landscape->drawn.layers);
  g_free(landscape->drawn.shown);
  kiln_mask_pages_clear(&landscape->mask_pages);
  g_array_unref(landscape->wanted);
  g_free(landscape->chunks);
  g_array_unref(landscape->needs);
  g_hash_table_unref(landscape->layers);
  g_clear_pointer(&landscape->terrain_types, g_hash_table_unref);
}

static KilnDrawLayer load_layer(Landscape *landscape, const KilnContributorContext *context,
                                const KilnLayer *layer)
{
  const KilnSceneDesc *desc = context->desc;
  if (landscape->terrain_types == NULL)
    landscape->terrain_types = kiln_terrain_types_index(desc->vfs);

  KilnTerrainType type;
  g_autoptr(GError) error = NULL;
  if (!kiln_terrain_type_load(desc->vfs, landscape->terrain_types, layer->type, &type, desc->problems,
                              &error)) {
    kiln_problems_add_error(desc->problems, error, layer->origin);
    return (KilnDrawLayer){.maps[KILN_MAP_BASE] = kiln_assets_get_placeholder(desc->assets),
                           .material = kiln_actors_get_material(context->actors, (KilnReference){0}),
                           .tiling.x = 1 / (4 * desc->terrain->shape.tile_size),
                           .is_regular = TRUE};
  }

  KilnDrawLayer drawn = {.material = kiln_actors_get_material(context->actors, type.material),
                         .tiling = {{cosf(type.angle) / type.size, sinf(type.angle) / type.size}},
                         .is_regular = type.is_regular,
                         .grass = type.grass};
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS; kind++)
    if (type.maps[kind].path != NULL)
      drawn.maps[kind] = kiln_assets_get(desc->assets, KILN_ASSET_TEXTURE, type.maps[kind]);
  drawn.needs.steep_below = drawn.material->flags & KILN_USE_TRIPLANAR ? TRIPLANAR_BELOW : STRETCHED_BELOW;
  drawn.needs.may_glow = (drawn.material->flags & (KILN_USE_SELF_LIGHT | KILN_USE_EMISSIVE_MAP)) ||
                         drawn.material->shader.code != NULL;
  return drawn;
}

/* In the view of an alpha map, its layer is white and all the others are dark. */
static KilnDrawLayer get_plain_layer(const KilnContributorContext *context, gboolean is_white)
{
  KilnAssets *assets = context->desc->assets;
  return (KilnDrawLayer){.maps[KILN_MAP_BASE] =
                             is_white ? kiln_assets_get(assets, KILN_ASSET_TEXTURE, (KilnReference){0})
                                      : kiln_assets_get_charcoal(assets),
                         .material = kiln_actors_get_material(context->actors, (KilnReference){0}),
                         .tiling.x = 1,
                         .is_regular = TRUE};
}

static void list_layers(Landscape *landscape, const KilnContributorContext *context, KilnAlphaView alpha_view)
{
  const GArray *layers = context->desc->terrain->layers;
  g_array_set_size(landscape->drawn.layers, 0);
  g_array_set_size(landscape->needs, 0);
  for (guint i = 0; i < layers->len; i++) {
    const KilnLayer *layer = &g_array_index(layers, KilnLayer, i);
    KilnDrawLayer *drawn = g_hash_table_lookup(landscape->layers, layer->type);
    if (drawn == NULL) {
      drawn = g_new(KilnDrawLayer, 1);
      *drawn = load_layer(landscape, context, layer);
      g_hash_table_insert(landscape->layers, (gpointer)layer->type, drawn);
    }
    KilnDrawLayer shown = alpha_view.is_on ? get_plain_layer(context, (int)i == alpha_view.layer) : *drawn;
    g_array_append_val(landscape->drawn.layers, shown);
    g_array_append_val(landscape->needs, drawn->needs);
  }
}

/* What one of the user's pixels spans at the nearest point of a box, rounded down to a power of two so that
 * it seldom changes. 0 asks for every tile. */
static float measure_pixel(const KilnDrawList *list, KilnBox box)
{
  if (!(list->effects & KILN_WITH(DETAIL_LEVELS)))
    return 0;
  vec3s nearest = glms_vec3_minv(glms_vec3_maxv(list->view.camera.eye, box.min), box.max);
  float metres = kiln_view_get_distance(&list->view, nearest) * list->pixel_ratio /
                 kiln_view_get_focal_length(&list->view);
  return 32 * metres >= list->terrain->shape.tile_size ? exp2f(floorf(log2f(metres))) : 0;
}

/* Returns whether the chunk can be drawn. `n_new` counts those that were painted for the first time. */
static gboolean divide_chunk(Landscape *landscape, KilnDrawList *list, int index, KilnBox box, guint *n_new)
{
  KilnGroundChunk *built = &landscape->chunks[index]->built;
  float pixel_metres = measure_pixel(list, box);
  if (landscape->chunks[index]->passes & IN_COLOUR) {
    list->n_wanted++;
    if (built->coats == NULL && (*n_new)++ >= NEW_CHUNKS_A_FRAME) {
      list->n_loading++;
      return FALSE;
    }
    gboolean is_coarse = list->terrain->shape.tile_size <= COARSE_TILE_PIXELS * pixel_metres;
    kiln_ground_chunk_paint(built, list->terrain, index, is_coarse, list->alpha_view.layer,
                            (const KilnLayerNeeds *)landscape->needs->data, &landscape->mask_pages);
  }
  kiln_ground_chunk_divide(built, list->terrain, index, pixel_metres);
  return TRUE;
}

static void choose_chunks(Landscape *landscape, KilnDrawList *list)
{
  guint n_new = 0;
  g_array_set_size(landscape->wanted, 0);
  for (int i = 0; i < landscape->n_chunks; i++) {
    KilnBox box = kiln_terrain_chunk_bounds(list->terrain, i);
    KilnPasses passes = kiln_draw_list_find_box_passes(list, box);
    Chunk *chunk = landscape->chunks[i];
    landscape->drawn.shown[i] = NULL;
    if (passes == 0) {
      if (chunk != NULL && landscape->n_kept > KEPT_CHUNKS &&
          landscape->frame - chunk->last_frame > KEPT_FRAMES)
        drop_chunk(landscape, i);
      continue;
    }

    if (chunk == NULL) {
      chunk = landscape->chunks[i] = g_new0(Chunk, 1);
      landscape->n_kept++;
    }
    chunk->passes = passes;
    if (divide_chunk(landscape, list, i, box, &n_new)) {
      chunk->last_frame = landscape->frame;
      g_array_append_val(landscape->wanted, i);
    }
  }
}

static void build_chunk(Landscape *landscape, const KilnTerrain *terrain, int index)
{
  KilnRims rims = {0};
  for (KilnSide side = 0; side < KILN_N_SIDES; side++) {
    int next = kiln_terrain_find_neighbour(terrain, index, side);
    const Chunk *neighbour = next >= 0 ? landscape->chunks[next] : NULL;
    if (neighbour != NULL && neighbour->last_frame == landscape->frame)
      rims.sides[side] = neighbour->built.tessellation.rims.sides[side ^ 1];
  }

  Chunk *chunk = landscape->chunks[index];
  kiln_ground_chunk_join(&chunk->built, terrain, index, &rims);
  if (chunk->passes & IN_COLOUR)
    kiln_ground_chunk_lay(&chunk->built, terrain, index, (const KilnLayerNeeds *)landscape->needs->data);
  if (chunk->passes & KILN_IN_MAIN)
    landscape->drawn.shown[index] = &chunk->built;
}

/* Returns whether the pass's mesh changed. */
static gboolean merge_pass(Landscape *landscape, KilnPassKind pass)
{
  g_autoptr(GPtrArray) parts = g_ptr_array_sized_new(landscape->wanted->len);
  KilnHash signature = {0};
  for (guint i = 0; i < landscape->wanted->len; i++) {
    Chunk *chunk = landscape->chunks[g_array_index(landscape->wanted, int, i)];
    if (!(chunk->passes >> pass & 1))
      continue;
    KilnGroundMesh *part = pass < KILN_PASS_CASCADE ? &chunk->built.layers : &chunk->built.shape;
    kiln_hash_add_integer(&signature, part->serial);
    g_ptr_array_add(parts, part);
  }
  if (signature.value == landscape->signatures[pass])
    return FALSE;
  landscape->signatures[pass] = signature.value;
  kiln_ground_mesh_merge(&landscape->drawn.meshes[pass], parts);
  return TRUE;
}

static void list_masks(Landscape *landscape)
{
  g_array_set_size(landscape->drawn.masks, 0);
  for (guint i = 0; i < landscape->wanted->len; i++) {
    const Chunk *chunk = landscape->chunks[g_array_index(landscape->wanted, int, i)];
    for (guint coat = 0; (chunk->passes & IN_COLOUR) && coat < chunk->built.coats->coats->len; coat++) {
      const KilnCoatMasks *masks = &chunk->built.masks[coat];
      if (masks->blend.texels != NULL)
        g_array_append_val(landscape->drawn.masks, masks->blend);
      if (masks->glow.texels != NULL)
        g_array_append_val(landscape->drawn.masks, masks->glow);
    }
  }
}

static void add(gpointer self, const KilnContributorContext *context, KilnDrawList *list)
{
  Landscape *landscape = self;
  if (list->terrain == NULL)
    return;

  landscape->frame++;
  list_layers(landscape, context, list->alpha_view);
  choose_chunks(landscape, list);
  for (guint i = 0; i < landscape->wanted->len; i++)
    build_chunk(landscape, list->terrain, g_array_index(landscape->wanted, int, i));

  gboolean has_changed = FALSE;
  for (KilnPassKind pass = 0; pass < KILN_N_PASSES; pass++)
    has_changed |= merge_pass(landscape, pass);
  if (has_changed)
    list_masks(landscape);
  list->parts.landscape = &landscape->drawn;
}

KilnRect kiln_landscape_cover(const KilnTerrain *terrain, vec2s centre, vec2s reach)
{
  return kiln_rect_to_cells(
      kiln_terrain_cover(terrain, KILN_PLANE_TILES, centre.x, centre.y, reach.x, reach.y), KILN_CHUNK_TILES);
}

const KilnContributor kiln_landscape_contributor = {sizeof(Landscape), init, clear, .add = add};
