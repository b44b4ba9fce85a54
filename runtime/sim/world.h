/* Entities and their components, advanced in fixed ticks. The same content, seed and commands give the
 * same state on every machine. A world belongs to one thread at a time, and any number can coexist. */
#pragma once
#include "runtime/base/profile.h"
#include "runtime/script/debugger.h"
#include "runtime/sim/output.h"
#include "shared/schema/description.h"
#include "shared/schema/templates.h"

typedef struct KilnWorld KilnWorld;

typedef struct {
  KilnVfs *vfs;
  KilnProblems *problems;
  KilnLoadedMap *map; /* NULL in a world that is only looked at, and never started. */
  guint64 seed;
  guint n_threads; /* For paths and crowds; 0 selects 1. It changes nothing but speed. */
} KilnWorldDesc;

/* The world is empty, even if it has a map. */
KilnWorld *kiln_world_new(const KilnWorldDesc *desc);
void kiln_world_free(KilnWorld *world);

/* These three are for a world that has not started. */

/* Replaces any entity with the same id. A broken template gives an entity that only has a place. */
void kiln_world_spawn(KilnWorld *world, const KilnXml *map, const KilnPlacement *placement);
void kiln_world_spawn_map(KilnWorld *world, const KilnXml *map);
void kiln_world_destroy(KilnWorld *world, KilnEntityId id);

guint kiln_world_count_entities(const KilnWorld *world);

/* Adds the system entity, creates the Lua components and runs their `init`. Until then no script has run
 * beyond describing itself. A world that was restored has started already. */
void kiln_world_start(KilnWorld *world);

/* Commands (KilnParcel; may be NULL) are all that can influence a running world. */
void kiln_world_tick(KilnWorld *world, const GArray *commands);
guint64 kiln_world_get_tick(const KilnWorld *world);
guint kiln_world_get_tick_rate(const KilnWorld *world);
guint kiln_world_count_script_errors(const KilnWorld *world);

/* The whole state, between ticks. Script state that cannot be saved is reported, and left out. */
GBytes *kiln_world_serialise(KilnWorld *world);
guint64 kiln_world_hash(KilnWorld *world);

/* For a new, empty world whose map is the one that was current. After a failure it can only be freed. */
gboolean kiln_world_restore(KilnWorld *world, GBytes *state, GError **error);

/* Adds to `output` what changed since the last call. */
void kiln_world_publish(KilnWorld *world, KilnOutput *output);

/* The same, but with all that there is to see and hear, in the place of whatever was published before. */
void kiln_world_publish_whole(KilnWorld *world, KilnOutput *output);

/* Forgets the sounds, printed lines, notices and firings that are yet to be published. */
void kiln_world_drop_events(KilnWorld *world);

/* Each is borrowed, or NULL. Neither changes what the world does. */
void kiln_world_attach(KilnWorld *world, KilnDebugger *debugger, KilnProfile *profile);

/* A Lua component that an error has taken off its entity. */
typedef struct {
  KilnEntityId entity;
  const char *component; /* Interned. */
} KilnCasualty;

/* They are no part of the state. */
GArray *kiln_world_get_casualties(KilnWorld *world);

/* A KilnWaterSource for each lake and river, in no order. The caller owns the array. */
GArray *kiln_world_list_water_sources(const KilnWorld *world);

/* What the world was made with, except that the map is the current one. */
const KilnWorldDesc *kiln_world_get_desc(const KilnWorld *world);

/* The entity's template with its own overrides; NULL if that is broken or there is no such entity. */
const KilnParam *kiln_world_get_values(const KilnWorld *world, KilnEntityId id);
KilnTemplates *kiln_world_get_templates(const KilnWorld *world);

/* Every KilnDescription, native ones first. */
const GPtrArray *kiln_world_get_descriptions(const KilnWorld *world);
const KilnDescription *kiln_world_find_description(const KilnWorld *world, const char *name);

/* Reports bad values, and components and fields that nothing describes. */
void kiln_world_check_values(const KilnWorld *world, const KilnParam *values);

/* Reports connections that lead to no entity or to no action, and fields that name no entity. */
void kiln_world_check_connections(KilnWorld *world);

/* The same for one entity, and whether it has any such connection or field. */
void kiln_world_check_links(KilnWorld *world, KilnEntityId id);
gboolean kiln_world_has_links(const KilnWorld *world, KilnEntityId id);

/* For whoever spawns a map's entities one by one: these report a uid or a parent that cannot be used. */
void kiln_world_report_uid(const KilnWorld *world, KilnOrigin origin);
void kiln_world_report_parent(const KilnWorld *world, KilnOrigin origin, KilnEntityId parent);

/* What the files in simulation/system/ come to. NULL if there are none. */
KilnParam *kiln_world_dup_system_values(const KilnWorld *world);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnWorld, kiln_world_free)
