#include "runtime/render/draw-list.h"

#include "runtime/base/hash.h"
#include "shared/terrain/surface.h"

enum {
  MAX_IDLE_BATCHES = 4096
};

int kiln_draw_rank_compare(KilnDrawRank a, KilnDrawRank b)
{
  if (a.is_on_top != b.is_on_top)
    return a.is_on_top - b.is_on_top;
  return (a.order > b.order) - (a.order < b.order);
}

static guint hash_key(gconstpointer data)
{
  const KilnDrawKey *key = data;
  return g_direct_hash(key->mesh) * 31 + g_direct_hash(key->texture) + g_int64_hash(&key->rank.order);
}

static gboolean keys_equal(gconstpointer first, gconstpointer second)
{
  const KilnDrawKey *a = first, *b = second;
  return a->mesh == b->mesh && a->texture == b->texture && a->is_cut_out == b->is_cut_out &&
         a->is_skinned == b->is_skinned && a->casts_shadow == b->casts_shadow &&
         kiln_draw_rank_compare(a->rank, b->rank) == 0;
}

static void batch_free(gpointer batch)
{
  g_array_unref(((KilnDrawBatch *)batch)->instances);
  g_free(batch);
}

KilnDrawList *kiln_draw_list_new(void)
{
  KilnDrawList *list = g_new0(KilnDrawList, 1);
  list->chunks = g_array_new(FALSE, FALSE, sizeof(int));
  list->layers = g_array_new(FALSE, FALSE, sizeof(KilnDrawLayer));
  list->batches = g_ptr_array_new();
  list->bones = g_array_new(FALSE, TRUE, sizeof(KilnAffine));
  list->decals = g_array_new(FALSE, FALSE, sizeof(KilnDrawDecal));
  list->decal_vertices = g_array_new(FALSE, FALSE, sizeof(KilnVertex));
  list->overlay = g_array_new(FALSE, FALSE, sizeof(KilnOverlayVertex));
  list->batches_by_key = g_hash_table_new_full(hash_key, keys_equal, NULL, batch_free);
  return list;
}

void kiln_draw_list_free(KilnDrawList *list)
{
  if (list == NULL)
    return;
  GArray *arrays[] = {list->chunks, list->layers,         list->bones,
                      list->decals, list->decal_vertices, list->overlay};
  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_array_unref(arrays[i]);
  kiln_shroud_clear(&list->shroud);
  g_ptr_array_unref(list->batches);
  g_hash_table_unref(list->batches_by_key);
  g_free(list);
}

void kiln_draw_list_clear(KilnDrawList *list)
{
  for (guint i = 0; i < list->batches->len; i++)
    g_array_set_size(((KilnDrawBatch *)list->batches->pdata[i])->instances, 0);

  /* A game that keeps changing priorities would otherwise leave batches behind without end. */
  if (g_hash_table_size(list->batches_by_key) > list->batches->len + MAX_IDLE_BATCHES)
    g_hash_table_remove_all(list->batches_by_key);
  g_ptr_array_set_size(list->batches, 0);
  kiln_shroud_clear(&list->shroud);

  GArray *arrays[] = {list->chunks, list->layers,         list->bones,
                      list->decals, list->decal_vertices, list->overlay};
  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_array_set_size(arrays[i], 0);
  memset(list->sky, 0, sizeof list->sky);
  list->n_models = list->n_models_loading = 0;
}

KilnAffine kiln_affine_from_matrix(mat4s matrix)
{
  mat4s rows = glms_mat4_transpose(matrix);
  return (KilnAffine){{rows.col[0], rows.col[1], rows.col[2]}};
}

void kiln_draw_list_add_instance(KilnDrawList *list, KilnDrawKey key, const KilnDrawInstance *instance,
                                 float distance)
{
  KilnDrawBatch *batch = g_hash_table_lookup(list->batches_by_key, &key);
  if (batch == NULL) {
    batch = g_new(KilnDrawBatch, 1);
    *batch = (KilnDrawBatch){.key = key, .instances = g_array_new(FALSE, FALSE, sizeof(KilnDrawInstance))};
    g_hash_table_insert(list->batches_by_key, &batch->key, batch);
  }
  if (batch->instances->len == 0) {
    g_ptr_array_add(list->batches, batch);
    batch->nearest = distance;
  }
  batch->nearest = fminf(batch->nearest, distance);
  g_array_append_vals(batch->instances, instance, 1);
}

/* A decal's place on the ground. */
typedef struct {
  const KilnDecal *decal;
  float x, z, sine, cosine;
} DecalFrame;

static vec2s get_decal_uv(const DecalFrame *frame, vec3s position)
{
  float east = position.x - frame->x, north = position.z - frame->z;
  float local_x = east * frame->cosine - north * frame->sine,
        local_z = east * frame->sine + north * frame->cosine;
  const KilnDecal *decal = frame->decal;
  return (vec2s){
      {0.5f + (local_x - decal->offset_x) / decal->width, 0.5f - (local_z - decal->offset_z) / decal->depth}};
}

static KilnRect get_decal_tiles(const DecalFrame *frame, const KilnTerrain *terrain)
{
  const KilnDecal *decal = frame->decal;
  float centre_x = frame->x + decal->offset_x * frame->cosine + decal->offset_z * frame->sine;
  float centre_z = frame->z - decal->offset_x * frame->sine + decal->offset_z * frame->cosine;
  float reach_x = (fabsf(decal->width * frame->cosine) + fabsf(decal->depth * frame->sine)) / 2;
  float reach_z = (fabsf(decal->width * frame->sine) + fabsf(decal->depth * frame->cosine)) / 2;
  return kiln_terrain_cover(terrain, KILN_PLANE_TILES, centre_x, centre_z, reach_x, reach_z);
}

void kiln_draw_list_add_decal(KilnDrawList *list, KilnAsset *texture, const KilnDecal *decal, mat4s transform,
                              float floor, KilnDrawRank rank)
{
  if (list->terrain == NULL || decal->width == 0 || decal->depth == 0)
    return;

  float angle = atan2f(transform.m20, transform.m22) + decal->angle;
  DecalFrame frame = {decal, transform.m30, transform.m32, sinf(angle), cosf(angle)};
  KilnRect tiles = get_decal_tiles(&frame, list->terrain);
  KilnDrawDecal drawn = {texture, list->decal_vertices->len, tiles.width * tiles.depth * 6, rank};
  g_array_append_val(list->decals, drawn);

  for (int z = tiles.z; z < tiles.z + tiles.depth; z++) {
    for (int x = tiles.x; x < tiles.x + tiles.width; x++) {
      KilnVertex vertices[4];
      for (int i = 0; i < 4; i++) {
        vertices[i].position = kiln_terrain_vertex_position(list->terrain, x + (i & 1), z + (i >> 1));
        vertices[i].position.y = fmaxf(vertices[i].position.y, floor);
        vertices[i].normal = kiln_terrain_vertex_normal(list->terrain, x + (i & 1), z + (i >> 1));
        vertices[i].uv = get_decal_uv(&frame, vertices[i].position);
      }
      const guint8 *corners = kiln_terrain_tile_corners(list->terrain, x, z);
      for (int i = 0; i < 6; i++)
        g_array_append_val(list->decal_vertices, vertices[corners[i]]);
    }
  }
}

static int compare_batches(gconstpointer first, gconstpointer second)
{
  const KilnDrawBatch *a = *(KilnDrawBatch *const *)first, *b = *(KilnDrawBatch *const *)second;
  int by_rank = kiln_draw_rank_compare(a->key.rank, b->key.rank);
  if (by_rank != 0)
    return by_rank;
  if (a->key.is_cut_out != b->key.is_cut_out)
    return a->key.is_cut_out - b->key.is_cut_out;
  if (a->key.is_skinned != b->key.is_skinned)
    return a->key.is_skinned - b->key.is_skinned;
  return (a->nearest > b->nearest) - (a->nearest < b->nearest);
}

static int compare_decals(gconstpointer first, gconstpointer second)
{
  const KilnDrawDecal *a = first, *b = second;
  return kiln_draw_rank_compare(a->rank, b->rank);
}

void kiln_draw_list_sort(KilnDrawList *list)
{
  g_ptr_array_sort(list->batches, compare_batches);
  g_array_sort(list->decals, compare_decals);
}

static void hash_array(KilnHash *hash, GArray *array)
{
  kiln_hash_add_bytes(hash, array->data, (gsize)array->len * g_array_get_element_size(array));
}

static void hash_rank(KilnHash *hash, KilnDrawRank rank)
{
  kiln_hash_add_integer(hash, rank.order);
  kiln_hash_add_integer(hash, rank.is_on_top);
}

static void hash_batch(KilnHash *hash, const KilnDrawBatch *batch)
{
  const KilnDrawKey *key = &batch->key;
  kiln_hash_add_integer(hash, GPOINTER_TO_SIZE(key->mesh));
  kiln_hash_add_integer(hash, GPOINTER_TO_SIZE(key->texture));
  kiln_hash_add_integer(hash, key->is_cut_out << 2 | key->is_skinned << 1 | key->casts_shadow);
  hash_rank(hash, key->rank);
  hash_array(hash, batch->instances);
}

static void hash_decal(KilnHash *hash, const KilnDrawDecal *decal)
{
  kiln_hash_add_integer(hash, GPOINTER_TO_SIZE(decal->texture));
  kiln_hash_add_integer(hash, (guint64)decal->first_vertex << 32 | decal->n_vertices);
  hash_rank(hash, decal->rank);
}

guint64 kiln_draw_list_fingerprint(const KilnDrawList *list)
{
  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, (const char *)&list->view, sizeof list->view);
  kiln_hash_add_bytes(&hash, (const char *)&list->environment, sizeof list->environment);
  kiln_hash_add_bytes(&hash, (const char *)list->sky, sizeof list->sky);
  kiln_hash_add_integer(&hash, list->quality);
  kiln_hash_add_integer(&hash, list->shroud.fingerprint);
  kiln_hash_add_number(&hash, list->seconds);
  kiln_hash_add_integer(&hash, list->terrain != NULL ? list->terrain->serial : 0);
  for (guint i = 0; list->terrain != NULL && i < list->chunks->len; i++) {
    const KilnChunk *chunk = &list->terrain->chunks[g_array_index(list->chunks, int, i)];
    kiln_hash_add_integer(&hash, (guint64)chunk->shape_revision << 32 | chunk->paint_revision);
  }

  GArray *arrays[] = {list->layers, list->bones, list->decal_vertices};
  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    hash_array(&hash, arrays[i]);
  for (guint i = 0; i < list->batches->len; i++)
    hash_batch(&hash, list->batches->pdata[i]);
  for (guint i = 0; i < list->decals->len; i++)
    hash_decal(&hash, &g_array_index(list->decals, KilnDrawDecal, i));
  return hash.value;
}

double kiln_draw_list_get_progress(const KilnDrawList *list)
{
  /* The rest is for textures, which follow the meshes. */
  const double share_of_models = 0.9;
  return share_of_models * (1 - (double)list->n_models_loading / MAX(list->n_models, 1));
}

guint kiln_draw_list_count_triangles(const KilnDrawList *list)
{
  guint count = 0;
  for (guint i = 0; i < list->batches->len; i++) {
    const KilnDrawBatch *batch = list->batches->pdata[i];
    count += ((const KilnMesh *)kiln_asset_get_data(batch->key.mesh))->n_indices / 3 * batch->instances->len;
  }
  return count;
}
