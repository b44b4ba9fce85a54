#include "runtime/render/batcher.h"

static guint hash_look(gconstpointer data)
{
  const KilnLook *look = data;
  return g_direct_hash(look->mesh) * 31 + g_direct_hash(look->maps[KILN_MAP_BASE]) +
         g_int64_hash(&look->rank.order);
}

static gboolean looks_equal(gconstpointer first, gconstpointer second)
{
  const KilnLook *a = first, *b = second;
  return a->mesh == b->mesh && memcmp(a->maps, b->maps, sizeof a->maps) == 0 && a->material == b->material &&
         a->is_skinned == b->is_skinned && a->is_posed == b->is_posed &&
         kiln_draw_rank_compare(a->rank, b->rank) == 0;
}

static void bin_free(gpointer data)
{
  KilnBin *bin = data;
  for (int pass = 0; pass < KILN_N_PASSES; pass++)
    for (int level = 0; level < KILN_MAX_DETAIL_LEVELS; level++)
      g_free(bin->lists[pass][level].slots);
  g_free(bin);
}

KilnBatcher kiln_batcher_init(void)
{
  return (KilnBatcher){g_hash_table_new_full(hash_look, looks_equal, NULL, bin_free), g_ptr_array_new(),
                       g_array_new(FALSE, FALSE, sizeof(KilnDrawBatch))};
}

void kiln_batcher_clear(KilnBatcher *batcher)
{
  g_hash_table_unref(batcher->bins);
  g_ptr_array_unref(batcher->filled);
  g_array_unref(batcher->translucent);
}

KilnBin *kiln_batcher_get_bin(KilnBatcher *batcher, const KilnLook *look)
{
  KilnBin *bin = g_hash_table_lookup(batcher->bins, look);
  if (bin != NULL)
    return bin;

  const KilnDetail *detail = kiln_asset_get_detail(look->mesh);
  bin = g_new(KilnBin, 1);
  *bin = (KilnBin){.nearest = INFINITY,
                   .is_translucent = look->material->alpha == KILN_ALPHA_BLENDED,
                   .n_triangles = detail->levels[0].count / 3,
                   .look = *look};

  /* Simplifying foliage takes away whole leaves, which shows sooner than a moved edge does. */
  float visibility = look->material->alpha == KILN_ALPHA_CUT_OUT ? 3 : 1;
  for (int i = 0; i < KILN_MAX_DETAIL_LEVELS; i++)
    bin->errors[i] = i < detail->n_levels ? detail->levels[i].error * visibility : INFINITY;
  g_hash_table_insert(batcher->bins, &bin->look, bin);
  return bin;
}

void kiln_slot_list_grow(KilnSlotList *list, guint more)
{
  list->capacity = MAX((list->count + more) * 2, 16);
  list->slots = g_renew(guint32, list->slots, list->capacity);
}

void kiln_batcher_add_translucent(KilnBatcher *batcher, KilnBin *bin, guint32 slot, int level, float distance)
{
  KilnDrawBatch batch = {&bin->look, level, slot, 1, distance};
  g_array_append_val(batcher->translucent, batch);
}

/* Within a rank, solid goes before cut-out and near before far, so that hidden pixels are not shaded. */
static int compare_bins(gconstpointer first, gconstpointer second)
{
  const KilnBin *a = *(KilnBin *const *)first, *b = *(KilnBin *const *)second;
  int by_rank = kiln_draw_rank_compare(a->look.rank, b->look.rank);
  if (by_rank != 0)
    return by_rank;
  int by_cutting =
      (a->look.material->alpha == KILN_ALPHA_CUT_OUT) - (b->look.material->alpha == KILN_ALPHA_CUT_OUT);
  if (by_cutting != 0)
    return by_cutting;
  return (a->nearest > b->nearest) - (a->nearest < b->nearest);
}

static int compare_translucent(gconstpointer first, gconstpointer second)
{
  const KilnDrawBatch *a = first, *b = second;
  int by_rank = kiln_draw_rank_compare(a->look->rank, b->look->rank);
  return by_rank != 0 ? by_rank : (a->nearest < b->nearest) - (a->nearest > b->nearest);
}

static void empty_bin(KilnBin *bin, KilnDrawList *list, GArray *main_batches)
{
  kiln_draw_list_note_rank(list, bin->look.rank);
  for (int pass = 0; pass < KILN_N_PASSES; pass++) {
    for (int level = 0; level < KILN_MAX_DETAIL_LEVELS; level++) {
      KilnSlotList *slots = &bin->lists[pass][level];
      if (slots->count == 0)
        continue;
      KilnDrawBatch batch = {&bin->look, level, list->instances->len, slots->count, bin->nearest};
      g_array_append_val(pass == KILN_PASS_MAIN ? main_batches : list->passes[pass].batches, batch);
      g_array_append_vals(list->instances, slots->slots, slots->count);
      slots->count = 0;
    }
  }
  bin->nearest = INFINITY;
}

static void finish_translucent(KilnBatcher *batcher, KilnDrawList *list, GArray *batches)
{
  g_array_sort(batcher->translucent, compare_translucent);
  for (guint i = 0; i < batcher->translucent->len; i++) {
    KilnDrawBatch batch = g_array_index(batcher->translucent, KilnDrawBatch, i);
    KilnDrawBatch *last = i > 0 ? &g_array_index(batches, KilnDrawBatch, batches->len - 1) : NULL;
    g_array_append_val(list->instances, batch.first);
    batch.first = list->instances->len - 1;
    kiln_draw_list_note_rank(list, batch.look->rank);
    if (last != NULL && last->look == batch.look && last->level == batch.level)
      last->count++;
    else
      g_array_append_val(batches, batch);
  }
  g_array_set_size(batcher->translucent, 0);
}

void kiln_batcher_finish_into(KilnBatcher *batcher, KilnDrawList *list, GArray *solid, GArray *translucent)
{
  g_ptr_array_sort(batcher->filled, compare_bins);
  for (guint i = 0; i < batcher->filled->len; i++)
    empty_bin(batcher->filled->pdata[i], list, solid);
  g_ptr_array_set_size(batcher->filled, 0);
  finish_translucent(batcher, list, translucent);
}

void kiln_batcher_finish(KilnBatcher *batcher, KilnDrawList *list)
{
  kiln_batcher_finish_into(batcher, list, list->passes[KILN_PASS_MAIN].batches, list->translucent);
}
