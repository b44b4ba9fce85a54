/* Entities and their components, advanced in fixed ticks. The same content, seed and commands give the
 * same state on every machine. A world belongs to one thread at a time, and any number can coexist. */
#pragma once
#include "runtime/sim/output.h"
#include "shared/formats/map.h"
#include "shared/schema/description.h"
#include "shared/schema/templates.h"

typedef struct KilnWorld KilnWorld;

typedef struct {
  KilnVfs *vfs;
  KilnProblems *problems;
  const KilnTerrain *terrain; /* Borrowed; may be NULL in a world that never ticks. */
  guint64 seed;
} KilnWorldDesc;

/* A player's input, which is all that can influence a running world. */
typedef struct {
  const char *name; /* Interned. */
  double x, z;
} KilnCommand;

KilnWorld *kiln_world_new(const KilnWorldDesc *desc);
void kiln_world_free(KilnWorld *world);

/* Replaces any entity with the same id. A broken template gives an entity that only has a place. */
void kiln_world_spawn(KilnWorld *world, const KilnXml *map, const KilnPlacement *placement);
void kiln_world_spawn_map(KilnWorld *world, const KilnXml *map);
void kiln_world_destroy(KilnWorld *world, KilnEntityId id);
guint kiln_world_count_entities(const KilnWorld *world);

/* Creates the Lua components and runs their `init`. Until then no script has run beyond describing itself. */
void kiln_world_start(KilnWorld *world);
void kiln_world_tick(KilnWorld *world, const KilnCommand *commands, guint n_commands);
guint64 kiln_world_get_tick(const KilnWorld *world);
guint kiln_world_get_tick_rate(const KilnWorld *world);
guint64 kiln_world_hash(KilnWorld *world);
guint kiln_world_count_script_errors(const KilnWorld *world);

/* Adds to `output` what changed since the last call. */
void kiln_world_publish(KilnWorld *world, KilnOutput *output);

/* The entity's template with its own overrides; NULL if that is broken or there is no such entity. */
const KilnParam *kiln_world_get_values(const KilnWorld *world, KilnEntityId id);
KilnTemplates *kiln_world_get_templates(const KilnWorld *world);

/* Every KilnDescription, native ones first. */
const GPtrArray *kiln_world_get_descriptions(const KilnWorld *world);
const KilnDescription *kiln_world_find_description(const KilnWorld *world, const char *name);

/* Reports bad values, and components and fields that nothing describes. */
void kiln_world_check_values(const KilnWorld *world, const KilnParam *values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnWorld, kiln_world_free)
