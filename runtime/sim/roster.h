/* The entities that have a certain kind of work to do, in a repeatable order. Systems visit only these, so
 * an idle entity costs nothing. Membership follows from state, and is not saved. */
#pragma once
#include "runtime/sim/entity.h"

typedef enum {
  KILN_ROSTER_TICKING, /* By execute layer, priority and serial. The others go by serial. */
  KILN_ROSTER_WALKING,
  KILN_ROSTER_DRIVEN,
  KILN_ROSTER_FLYING,
  KILN_ROSTER_SENSING,
  KILN_ROSTER_WATCHING,
  KILN_ROSTER_THINKING,
  KILN_ROSTER_LEAVING, /* It, or one of its components, is to be removed. */
  KILN_ROSTER_CHANGED, /* Its visual is out of date. */
  KILN_N_ROSTERS
} KilnRosterKind;

/* Leaving only clears a bit, so `entities` may be walked while it changes. */
typedef struct {
  GPtrArray *entities;
  guint n_sorted;
  gboolean has_leavers;
} KilnRoster;

void kiln_roster_set(KilnWorld *world, KilnRosterKind kind, KilnEntity *entity, gboolean is_member);

static inline gboolean kiln_roster_has(KilnRosterKind kind, const KilnEntity *entity)
{
  return (entity->rosters >> kind) & 1;
}

/* Forgets those who left, so that they can be freed. */
void kiln_roster_prune(KilnWorld *world, KilnRosterKind kind);

/* Prunes and sorts. The result is lent; newcomers are added at its end. */
const GPtrArray *kiln_roster_settle(KilnWorld *world, KilnRosterKind kind);
