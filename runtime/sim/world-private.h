/* The inside of a world, for components and script bindings. */
#pragma once
#include "runtime/components/native.h"
#include "runtime/script/scripts.h"

typedef struct {
  KilnEntityId id;  /* 0 in a free slot. */
  const char *name; /* Interned. */
  KilnOrigin origin;
  const KilnParam *values;
  KilnParam *own_values;                   /* Set when the map overrides the template. */
  guint32 components[KILN_N_NATIVE_KINDS]; /* One more than the place in each pool; 0 for none. */
} KilnEntity;

typedef struct {
  KilnEntityId target;
  const char *name; /* Interned. */
} KilnMessage;

struct KilnWorld {
  KilnVfs *vfs;
  KilnProblems *problems;
  const KilnTerrain *terrain;
  KilnTemplates *templates;
  KilnScripts *scripts;
  GPtrArray *descriptions;

  GArray *entities; /* KilnEntity, by slot. */
  GArray *free_slots;
  GHashTable *slots; /* Id to one more than its slot. */
  GArray *pools[KILN_N_NATIVE_KINDS];

  guint64 tick, random_state;
  guint tick_rate;
  GArray *messages; /* KilnMessage, delivered at the end of the tick. */

  GHashTable *changed; /* Ids whose visual is out of date. */
  KilnOutput *unpublished;
};

KilnEntity *kiln_world_find_entity(const KilnWorld *world, KilnEntityId id);

/* Valid until an entity is spawned or destroyed. */
void *kiln_world_get_component(const KilnWorld *world, KilnEntityId id, KilnNativeKind kind);
void kiln_world_mark_changed(KilnWorld *world, KilnEntityId id);
void kiln_world_send(KilnWorld *world, KilnEntityId target, const char *name);
