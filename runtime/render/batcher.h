/* Sorts the parts that a frame shows into draw calls. */
#pragma once
#include "runtime/render/culling.h"
#include "runtime/render/detail.h"

typedef struct {
  guint32 *slots;
  guint count, capacity;
} KilnSlotList;

/* A look, and the slots that have it in the frame being built. */
typedef struct {
  float nearest; /* INFINITY while it has none. */
  gboolean is_translucent;
  float errors[KILN_MAX_DETAIL_LEVELS]; /* Metres; infinite for a level that it lacks. */
  KilnSlotList lists[KILN_N_PASSES][KILN_MAX_DETAIL_LEVELS];
  guint n_triangles;
  KilnLook look;
} KilnBin;

typedef struct {
  GHashTable *bins;    /* KilnLook to the KilnBin that holds it. */
  GPtrArray *filled;   /* The bins in use. */
  GArray *translucent; /* KilnDrawBatch, each of one slot, which is its `first`. */
} KilnBatcher;

KilnBatcher kiln_batcher_init(void);
void kiln_batcher_clear(KilnBatcher *batcher);

/* The look's mesh must have loaded. The bin lasts as long as the batcher. */
KilnBin *kiln_batcher_get_bin(KilnBatcher *batcher, const KilnLook *look);

void kiln_slot_list_grow(KilnSlotList *list, guint more);
void kiln_batcher_add_translucent(KilnBatcher *batcher, KilnBin *bin, guint32 slot, int level,
                                  float distance);

static inline void kiln_slot_list_add(KilnSlotList *list, const guint32 *slots, guint count)
{
  if (G_UNLIKELY(list->count + count > list->capacity))
    kiln_slot_list_grow(list, count);
  memcpy(list->slots + list->count, slots, count * sizeof *slots);
  list->count += count;
}

/* `tolerance` is the metres by which their shape may be wrong. A translucent look takes one slot at a time.
 */
static inline void kiln_batcher_add(KilnBatcher *batcher, KilnBin *bin, const guint32 *slots, guint count,
                                    KilnPasses passes, float distance, float tolerance)
{
  int level = 0;
  for (int i = 1; i < KILN_MAX_DETAIL_LEVELS; i++)
    level += bin->errors[i] < tolerance;
  if (G_UNLIKELY(bin->is_translucent)) {
    if (passes & KILN_IN_MAIN)
      kiln_batcher_add_translucent(batcher, bin, *slots, level, distance);
    return;
  }

  if (G_UNLIKELY(distance < bin->nearest)) {
    if (bin->nearest == INFINITY)
      g_ptr_array_add(batcher->filled, bin);
    bin->nearest = distance;
  }
  for (; passes != 0; passes &= passes - 1)
    kiln_slot_list_add(&bin->lists[__builtin_ctz(passes)][level], slots, count);
}

/* Moves all that was added into the list. */
void kiln_batcher_finish(KilnBatcher *batcher, KilnDrawList *list);

/* The same, but the batches of the main pass go to these two of the list's arrays. */
void kiln_batcher_finish_into(KilnBatcher *batcher, KilnDrawList *list, GArray *solid, GArray *translucent);
