#include "runtime/base/profile.h"

struct KilnProfile {
  GHashTable *microseconds[KILN_N_COST_KINDS]; /* A name to its gint64. */
  guint n_rounds;
};

KilnProfile *kiln_profile_new(void)
{
  KilnProfile *profile = g_new0(KilnProfile, 1);
  for (KilnCostKind kind = 0; kind < KILN_N_COST_KINDS; kind++)
    profile->microseconds[kind] = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  return profile;
}

void kiln_profile_free(KilnProfile *profile)
{
  if (profile == NULL)
    return;
  for (KilnCostKind kind = 0; kind < KILN_N_COST_KINDS; kind++)
    g_hash_table_unref(profile->microseconds[kind]);
  g_free(profile);
}

static void add_to_total(GHashTable *totals, gconstpointer name, gint64 microseconds)
{
  gint64 *total = g_hash_table_lookup(totals, name);
  if (total == NULL) {
    total = g_new0(gint64, 1);
    g_hash_table_insert(totals, (gpointer)name, total);
  }
  *total += microseconds;
}

gint64 kiln_profile_add(KilnProfile *profile, KilnCostKind kind, const char *name, gint64 start)
{
  if (profile == NULL)
    return 0;
  gint64 now = g_get_monotonic_time();
  add_to_total(profile->microseconds[kind], name, now - start);
  return now;
}

void kiln_profile_end_round(KilnProfile *profile)
{
  if (profile != NULL)
    profile->n_rounds++;
}

guint kiln_profile_count_rounds(const KilnProfile *profile)
{
  return profile->n_rounds;
}

static gboolean move_total(gpointer name, gpointer total, gpointer totals)
{
  add_to_total(totals, name, *(const gint64 *)total);
  return TRUE;
}

void kiln_profile_move(KilnProfile *to, KilnProfile *from)
{
  for (KilnCostKind kind = 0; kind < KILN_N_COST_KINDS; kind++)
    g_hash_table_foreach_remove(from->microseconds[kind], move_total, to->microseconds[kind]);
  to->n_rounds += from->n_rounds;
  from->n_rounds = 0;
}

static int compare_costs(gconstpointer first, gconstpointer second)
{
  const KilnCost *a = first, *b = second;
  if (a->milliseconds == b->milliseconds)
    return strcmp(a->name, b->name);
  return a->milliseconds > b->milliseconds ? -1 : 1;
}

GArray *kiln_profile_list(const KilnProfile *profile, KilnCostKind kind)
{
  GArray *costs = g_array_new(FALSE, FALSE, sizeof(KilnCost));
  GHashTableIter iter;
  gpointer name, total;
  g_hash_table_iter_init(&iter, profile->microseconds[kind]);
  while (g_hash_table_iter_next(&iter, &name, &total)) {
    KilnCost cost = {name, (double)*(const gint64 *)total / 1000 / MAX(profile->n_rounds, 1)};
    g_array_append_val(costs, cost);
  }
  g_array_sort(costs, compare_costs);
  return costs;
}
