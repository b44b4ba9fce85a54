/* Time spent, added up by name. A NULL profile measures nothing and costs nothing. For one thread at a time.
 */
#pragma once
#include <glib.h>

typedef enum {
  KILN_COST_LAYER,
  KILN_COST_COMPONENT,
  KILN_COST_PASS, /* Of drawing. */
  KILN_N_COST_KINDS
} KilnCostKind;

typedef struct {
  const char *name; /* Interned, or a literal to be translated. */
  double milliseconds;
} KilnCost;

typedef struct KilnProfile KilnProfile;

KilnProfile *kiln_profile_new(void);
void kiln_profile_free(KilnProfile *profile);

static inline gint64 kiln_profile_start(const KilnProfile *profile)
{
  return profile != NULL ? g_get_monotonic_time() : 0;
}

/* Adds the time since `start`, and returns the time now, to start the next from. */
gint64 kiln_profile_add(KilnProfile *profile, KilnCostKind kind, const char *name, gint64 start);

/* A round is a tick or a frame. */
void kiln_profile_end_round(KilnProfile *profile);
guint kiln_profile_count_rounds(const KilnProfile *profile);

/* Adds all of `from` to `to`, and empties it. */
void kiln_profile_move(KilnProfile *to, KilnProfile *from);

/* KilnCost elements for the average round, dearest first. */
GArray *kiln_profile_list(const KilnProfile *profile, KilnCostKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnProfile, kiln_profile_free)
