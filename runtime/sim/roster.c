#include "runtime/sim/world-private.h"

void kiln_roster_set(KilnWorld *world, KilnRosterKind kind, KilnEntity *entity, gboolean is_member)
{
  guint16 bit = (guint16)(1U << kind);
  if (!is_member) {
    world->rosters[kind].has_leavers |= kiln_roster_has(kind, entity);
    entity->rosters &= (guint16)~bit;
    return;
  }
  if ((entity->listed & bit) == 0)
    g_ptr_array_add(world->rosters[kind].entities, entity);
  entity->rosters |= bit;
  entity->listed |= bit;
}

void kiln_roster_prune(KilnWorld *world, KilnRosterKind kind)
{
  KilnRoster *roster = &world->rosters[kind];
  if (!roster->has_leavers)
    return;

  guint n_kept = 0, n_sorted = 0;
  for (guint i = 0; i < roster->entities->len; i++) {
    KilnEntity *entity = roster->entities->pdata[i];
    if (!kiln_roster_has(kind, entity)) {
      entity->listed &= (guint16) ~(1U << kind);
      continue;
    }
    roster->entities->pdata[n_kept++] = entity;
    n_sorted += i < roster->n_sorted;
  }
  g_ptr_array_set_size(roster->entities, (gint)n_kept);
  roster->n_sorted = n_sorted;
  roster->has_leavers = FALSE;
}

static int compare_turns(gconstpointer first, gconstpointer second)
{
  const KilnEntity *a = *(KilnEntity *const *)first, *b = *(KilnEntity *const *)second;
  if (a->execute_layer != b->execute_layer)
    return a->execute_layer - b->execute_layer;
  if (a->execute_priority != b->execute_priority)
    return a->execute_priority < b->execute_priority ? -1 : 1;
  return kiln_compare_serials(first, second);
}

const GPtrArray *kiln_roster_settle(KilnWorld *world, KilnRosterKind kind)
{
  KilnRoster *roster = &world->rosters[kind];
  kiln_roster_prune(world, kind);
  guint n_old = roster->n_sorted, n_new = roster->entities->len - n_old;
  if (n_new == 0)
    return roster->entities;

  /* Only the newcomers are sorted. They are then merged in from the back. */
  GCompareFunc compare = kind == KILN_ROSTER_TICKING ? compare_turns : kiln_compare_serials;
  gpointer *all = roster->entities->pdata;
  g_autofree gpointer *newcomers = g_memdup2(all + n_old, n_new * sizeof(gpointer));
  qsort(newcomers, n_new, sizeof(gpointer), compare);
  while (n_new > 0) {
    gpointer *last = &all[n_old + n_new - 1];
    if (n_old > 0 && compare(&all[n_old - 1], &newcomers[n_new - 1]) > 0)
      *last = all[--n_old];
    else
      *last = newcomers[--n_new];
  }
  roster->n_sorted = roster->entities->len;
  return roster->entities;
}
