/* Changes that the editor makes to a running world, between ticks. They travel and are recorded as commands,
 * so a replay repeats them. */
#pragma once
#include "runtime/sim/world.h"

/* Stands for a component in a path. Its values are X, Z, Facing (degrees), Scale and Owner (a number). */
#define KILN_LIVE_PLACEMENT "@placement"

typedef enum {
  KILN_LIVE_SET,  /* `path` is a field like "Health/Max", or other state like "Health/points". */
  KILN_LIVE_CALL, /* `path` is an action, and `text` its arguments, as a connection has them. */
} KilnLiveEditKind;

typedef struct {
  KilnLiveEditKind kind;
  KilnEntityId entity;
  const char *path, *text; /* Interned, when they come from a parcel. */
} KilnLiveEdit;

/* The caller owns the parcel's data. */
KilnParcel kiln_live_edit_pack(KilnLiveEdit edit);
gboolean kiln_parcel_is_live_edit(const KilnParcel *parcel);

/* FALSE for any other command, and for a damaged one. */
gboolean kiln_live_edit_unpack(const KilnParcel *parcel, KilnLiveEdit *edit);

/* After a failure nothing has changed. */
gboolean kiln_world_edit(KilnWorld *world, KilnLiveEdit edit, GError **error);
