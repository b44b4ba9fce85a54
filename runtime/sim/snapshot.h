/* One pass over the state, to write it or to read it. The state hash is that of the bytes written. */
#pragma once
#include "runtime/script/plain.h"
#include "runtime/sim/entity.h"

/* The layout of the state. Saves and replays carry it. */
#define KILN_STATE_FORMAT 4

/* How a scene's entities are written. The format is hashed, so each scene takes the oldest that can hold it,
 * and old replays still agree. */
enum {
  KILN_FIRST_ENTITIES_FORMAT = 1,
  KILN_SCALED_ENTITIES_FORMAT, /* Positions have a roll and a scale. */
  KILN_TILED_ENTITIES_FORMAT   /* The tiles that have changed come last. */
};

typedef struct KilnSnapshot {
  KilnWorld *world;
  KilnStream *stream;
  KilnPlain *plain, *ai_plain; /* For the values of each Lua state; the second is made when it is needed. */
  GArray *layouts[KILN_N_NATIVE_KINDS];
  int entities_format;
  GError *error; /* Why it cannot be read, if that is not damage. */
} KilnSnapshot;

KilnSnapshot kiln_snapshot_init(KilnWorld *world, KilnStream *stream);
void kiln_snapshot_clear(KilnSnapshot *snapshot);

/* A value of the simulation's Lua state. What cannot be saved is reported at `origin`. */
void kiln_snapshot_stream_value(KilnSnapshot *snapshot, int *reference, const char *label, KilnOrigin origin);

/* Writes `entities`, or reads some and adds them to it; then what has been explored, and the tiles. */
void kiln_snapshot_stream_scene(KilnSnapshot *snapshot, GPtrArray *entities);

/* After reading: fails if the stream was damaged, and otherwise indexes and migrates the entities. */
gboolean kiln_snapshot_finish(KilnSnapshot *snapshot, const GPtrArray *entities, GError **error);

/* The same for a kept scene, in bytes of its own. */
GBytes *kiln_snapshot_pack_scene(KilnWorld *world, const GPtrArray *entities);
gboolean kiln_snapshot_unpack_scene(KilnWorld *world, GBytes *bytes, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnSnapshot, kiln_snapshot_clear)
