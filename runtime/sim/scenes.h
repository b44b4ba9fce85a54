/* Several maps in one game. One runs; a kept one waits, as bytes, exactly as it was left. */
#pragma once
#include "runtime/base/stream.h"
#include "runtime/sim/entity.h"

/* Broadcast after a switch, with the map's path. */
#define KILN_SCENE_ENTERED "SceneEntered"

typedef struct {
  KilnLoadedMap *map; /* NULL when no switch is due. */
  GArray *carried;    /* KilnEntityId. */
  const char
      *arrival;   /* Interned: the name of an entity in the new map, at which the carried ones are put. */
  gboolean keeps; /* The scene that is left. */
  KilnOrigin origin;
} KilnSwitch;

typedef struct {
  GHashTable *loaded;   /* Interned path to KilnLoadedMap. */
  GPtrArray *kept;      /* Oldest first. */
  GHashTable *kept_ids; /* Of the entities in them. */
  KilnSwitch next;
} KilnScenes;

void kiln_scenes_init(KilnScenes *scenes);
void kiln_scenes_clear(KilnScenes *scenes);

/* Reads the map unless that has been done, and lends it. `path` is interned. */
KilnLoadedMap *kiln_scenes_load(KilnWorld *world, const char *path, GError **error);

/* Forgets the map, and its kept state, so that it next starts afresh. */
void kiln_scenes_drop(KilnWorld *world, const char *path);

/* At the end of a tick, carries out the switch that is due, if any. */
void kiln_scenes_switch(KilnWorld *world);

void kiln_scenes_stream(KilnWorld *world, KilnStream *stream);
