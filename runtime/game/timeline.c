#include "runtime/game/timeline.h"

struct KilnTimeline {
  GArray *checkpoints; /* Oldest first. */
  gsize n_bytes, max_bytes;
};

static void checkpoint_clear(gpointer data)
{
  KilnCheckpoint *checkpoint = data;
  g_bytes_unref(checkpoint->state);
  kiln_vfs_unref(checkpoint->vfs);
  kiln_loaded_map_unref(checkpoint->map);
  g_array_unref(checkpoint->casualties);
}

KilnTimeline *kiln_timeline_new(gsize max_bytes)
{
  KilnTimeline *timeline = g_new(KilnTimeline, 1);
  *timeline = (KilnTimeline){g_array_new(FALSE, FALSE, sizeof(KilnCheckpoint)), 0, max_bytes};
  g_array_set_clear_func(timeline->checkpoints, checkpoint_clear);
  return timeline;
}

void kiln_timeline_free(KilnTimeline *timeline)
{
  if (timeline == NULL)
    return;
  g_array_unref(timeline->checkpoints);
  g_free(timeline);
}

static const KilnCheckpoint *get(const KilnTimeline *timeline, guint index)
{
  return &g_array_index(timeline->checkpoints, KilnCheckpoint, index);
}

static void drop(KilnTimeline *timeline, guint index)
{
  timeline->n_bytes -= g_bytes_get_size(get(timeline, index)->state);
  g_array_remove_index(timeline->checkpoints, index);
}

/* The one that leaves the smallest gap for its age, so that the recent past stays the quickest to reach.
 * A reload cannot be reached by running on; if there are only those, the past is cut short instead. */
static guint choose_least_needed(const KilnTimeline *timeline)
{
  guint last = timeline->checkpoints->len - 1, chosen = 0;
  double least = INFINITY;
  for (guint i = 1; i < last; i++) {
    double gap = (double)(get(timeline, i + 1)->tick - get(timeline, i - 1)->tick);
    double need = gap / sqrt((double)(get(timeline, last)->tick - get(timeline, i)->tick + 1));
    if (need < least && get(timeline, i)->vfs == get(timeline, i - 1)->vfs) {
      least = need;
      chosen = i;
    }
  }
  return chosen;
}

void kiln_timeline_add(KilnTimeline *timeline, KilnWorld *world, guint n_commands_done)
{
  const KilnWorldDesc *desc = kiln_world_get_desc(world);
  g_autoptr(GBytes) state = kiln_world_serialise(world);

  /* Copied, because the stream's buffer is up to twice as large as what it holds. */
  KilnCheckpoint checkpoint = {kiln_world_get_tick(world),
                               n_commands_done,
                               g_bytes_new(g_bytes_get_data(state, NULL), g_bytes_get_size(state)),
                               kiln_vfs_ref(desc->vfs),
                               kiln_loaded_map_ref(desc->map),
                               g_array_copy(kiln_world_get_casualties(world))};
  g_array_append_val(timeline->checkpoints, checkpoint);
  timeline->n_bytes += g_bytes_get_size(state);
  while (timeline->n_bytes > timeline->max_bytes && timeline->checkpoints->len > 1)
    drop(timeline, choose_least_needed(timeline));
}

void kiln_timeline_drop_after(KilnTimeline *timeline, guint64 tick)
{
  while (timeline->checkpoints->len > 1 && get(timeline, timeline->checkpoints->len - 1)->tick > tick)
    drop(timeline, timeline->checkpoints->len - 1);
}

const KilnCheckpoint *kiln_timeline_find(const KilnTimeline *timeline, guint64 tick)
{
  guint index = timeline->checkpoints->len - 1;
  while (index > 0 && get(timeline, index)->tick > tick)
    index--;
  return get(timeline, index);
}

const KilnCheckpoint *kiln_timeline_find_content(const KilnTimeline *timeline, const KilnVfs *vfs)
{
  for (guint i = 0; i < timeline->checkpoints->len; i++)
    if (get(timeline, i)->vfs == vfs)
      return get(timeline, i);
  return NULL;
}

guint64 kiln_timeline_get_first_tick(const KilnTimeline *timeline)
{
  return get(timeline, 0)->tick;
}

gsize kiln_timeline_get_bytes(const KilnTimeline *timeline)
{
  return timeline->n_bytes;
}

KilnWorld *kiln_checkpoint_restore(const KilnCheckpoint *checkpoint, const KilnWorld *model, GError **error)
{
  KilnWorldDesc desc = *kiln_world_get_desc(model);
  desc.vfs = checkpoint->vfs;
  desc.map = checkpoint->map;
  g_autoptr(KilnWorld) world = kiln_world_new(&desc);
  g_array_append_vals(kiln_world_get_casualties(world), checkpoint->casualties->data,
                      checkpoint->casualties->len);
  return kiln_world_restore(world, checkpoint->state, error) ? g_steal_pointer(&world) : NULL;
}
