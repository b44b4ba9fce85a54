#include "runtime/services/achievements.h"

#include "runtime/services/ledger.h"

typedef struct {
  KilnAchievements interface;
  KilnLedger *unlocked; /* An id to when it was unlocked, in seconds since 1970. */
  KilnLedger *statistics;
} Local;

static gboolean is_unlocked(KilnAchievements *self, const char *id)
{
  return json_object_has_member(kiln_ledger_get_values(((Local *)self)->unlocked), id);
}

static void unlock(KilnAchievements *self, const char *id)
{
  if (!is_unlocked(self, id))
    kiln_ledger_set(((Local *)self)->unlocked, id,
                    json_node_init_int(json_node_alloc(), g_get_real_time() / G_USEC_PER_SEC));
}

static double get_statistic(KilnAchievements *self, const char *name)
{
  return kiln_json_get_number(kiln_ledger_get_values(((Local *)self)->statistics), name, 0);
}

static void set_statistic(KilnAchievements *self, const char *name, double value)
{
  kiln_ledger_set(((Local *)self)->statistics, name, json_node_init_double(json_node_alloc(), value));
}

static void flush(KilnAchievements *self)
{
  kiln_ledger_flush(((Local *)self)->unlocked);
  kiln_ledger_flush(((Local *)self)->statistics);
}

static void free_local(KilnAchievements *self)
{
  kiln_ledger_free(((Local *)self)->unlocked);
  kiln_ledger_free(((Local *)self)->statistics);
  g_free(self);
}

KilnAchievements *kiln_achievements_new_local(const char *folder, KilnProblems *problems)
{
  Local *local = g_new(Local, 1);
  *local = (Local){{is_unlocked, unlock, get_statistic, set_statistic, flush, free_local},
                   kiln_ledger_open(folder, "achievements.json", problems),
                   kiln_ledger_open(folder, "statistics.json", problems)};
  return &local->interface;
}
