/* The inside of a world, for components and script bindings. */
#pragma once
#include "runtime/components/native.h"
#include "runtime/physics/shapes.h"
#include "runtime/script/ai.h"
#include "runtime/script/scripts.h"
#include "runtime/sim/layers.h"
#include "runtime/sim/live-environment.h"
#include "runtime/sim/messages.h"
#include "runtime/sim/roster.h"
#include "runtime/sim/scenes.h"
#include "runtime/sim/space.h"

/* From simulation/data/tuning.lua. */
typedef struct {
  double sight_cell_size; /* Metres. */
  double watch_interval;  /* Seconds. */
  guint searches_per_tick;
  gboolean spreads_groups;
  const char *walk_animation, *idle_animation; /* Interned. */
} KilnTuning;

struct KilnWorld {
  /* What comes from the content. */
  KilnWorldDesc desc;
  guint tick_rate;
  KilnTuning tuning;
  KilnTemplates *templates;
  KilnPassabilities *passabilities;
  KilnShapes *shapes;
  GPtrArray *descriptions;
  GHashTable *numbers_by_name; /* A component's name to one more than its place in `descriptions`. */
  GHashTable *parsed_fields;   /* A template's component to its KilnValue array. */

  /* What is saved. */
  guint64 tick, random_state, n_timers_started;
  KilnEntityId last_id, followed;
  int fog_player;                  /* Whose fog of war is shown; 0 for none. */
  gboolean have_obstacles_changed; /* Since walkers last checked their routes. */
  GQueue entities;                 /* By serial. */
  GArray *pools[KILN_N_NATIVE_KINDS];
  GArray *messages;    /* KilnMessage. */
  GArray *ai_commands; /* KilnParcel, for the next tick. */
  KilnLayers layers;
  KilnScenes scenes;
  KilnLiveEnvironment environment;
  KilnScripts *scripts;
  KilnAi *ai;

  /* What follows from that. */
  guint64 n_entities_made;
  guint n_timers;
  GHashTable *by_id;
  GTree *by_name; /* Named entities, by name and then serial. */
  KilnRoster rosters[KILN_N_ROSTERS];
  KilnSpace *space; /* NULL until the world starts. */

  /* Working memory. */
  gboolean is_restoring; /* Entities are entering the indexes, but nothing has happened to them. */
  int onlooker;          /* While an AI thinks: the player whose sight limits what it is told, or 0. */
  guint n_script_errors;
  guint64 n_searches; /* Paths searched for, rather than shared or straight. */
  GPtrArray *removed; /* Entities that rosters may still list. */
  GArray *matches;    /* KilnMatch. */
  GArray *solids;     /* KilnSolid. */
  KilnJobs *jobs;
  KilnPathfinder *pathfinders[KILN_MAX_THREADS];

  KilnDebugger *debugger;
  KilnProfile *profile;
  GArray *casualties;

  KilnOutput *unpublished;
  GArray *vanished; /* Ids whose visual is to be removed. */
  gboolean has_entered_map;
  int published_fog_player;
  guint64 published_fog_revision;
  GArray *published_water; /* KilnWaterSource; NULL before the first time on this map. */
};

#define KILN_FOREACH_ENTITY(entity, world)                                                                   \
  for (KilnEntity * (entity) = kiln_entity_at((world)->entities.head); (entity) != NULL;                     \
       (entity) = kiln_entity_at((entity)->link.next))

static inline KilnEntity *kiln_entity_at(const GList *link)
{
  return link != NULL ? link->data : NULL;
}

/* NULL if it has none. Valid until a component of that kind is added or removed, as any script may do. */
static inline void *kiln_entity_get(const KilnWorld *world, const KilnEntity *entity, KilnNativeKind kind)
{
  guint32 place = entity->components[kind];
  return place != 0 ? world->pools[kind]->data + (place - 1) * kiln_native_types[kind]->size : NULL;
}

/* For a component that a roster or an index vouches for. */
static inline void *kiln_entity_require(const KilnWorld *world, const KilnEntity *entity, KilnNativeKind kind)
{
  void *component = kiln_entity_get(world, entity, kind);
  g_assert(component != NULL);
  return component;
}

static inline int kiln_entity_get_player(const KilnWorld *world, const KilnEntity *entity)
{
  const KilnOwnership *ownership = kiln_entity_get(world, entity, KILN_OWNERSHIP);
  return ownership != NULL ? ownership->player : 0;
}

static inline gboolean kiln_entity_is_frozen(const KilnWorld *world, const KilnEntity *entity)
{
  return world->layers.all[entity->execute_layer].is_frozen;
}

/* The ticks for which it has run, which leaves out any in a frozen layer or a kept scene. */
static inline guint64 kiln_entity_get_age(const KilnWorld *world, const KilnEntity *entity)
{
  return world->layers.all[entity->execute_layer].clock - entity->birth;
}

static inline void kiln_entity_set_age(const KilnWorld *world, KilnEntity *entity, guint64 age)
{
  entity->birth = world->layers.all[entity->execute_layer].clock - age;
}

static inline gboolean kiln_entity_is_in_layer(const KilnWorld *world, const KilnEntity *entity, int layer)
{
  const KilnEntityLayer *about = &world->layers.all[layer];
  return (entity->layers & kiln_layer_bit(layer)) != 0 &&
         !(about->kind == KILN_LAYER_SET && about->is_frozen);
}

/* It, or what carries it, can move by itself. */
gboolean kiln_entity_is_mobile(const KilnEntity *entity);

void kiln_world_mark_changed(KilnWorld *world, KilnEntity *entity);

/* A fault in the game's rules, found in play. It counts as a script error. */
void kiln_world_report(KilnWorld *world, KilnOrigin origin, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Wakes the entities from the one at `first` on, and then runs their `init`. */
void kiln_world_start_entities(KilnWorld *world, guint first);

/* Carries out the removals that were put off to the end of the tick. */
void kiln_world_remove_leavers(KilnWorld *world);

/* Frees the entities that have been removed. No roster may be being walked. */
void kiln_world_free_removed(KilnWorld *world);

/* Components by name. */

void kiln_world_add_description(KilnWorld *world, const KilnDescription *description);

/* KILN_N_NATIVE_KINDS for any other name. */
KilnNativeKind kiln_world_find_native(const KilnWorld *world, const char *name);
gboolean kiln_entity_has_component(const KilnWorld *world, const KilnEntity *entity, const char *name);

/* The value of each field in `component`, which belongs to `entity` or is NULL. Lent until the next call. */
const KilnValue *kiln_world_parse_fields(KilnWorld *world, const KilnDescription *description,
                                         const KilnEntity *entity, const KilnParam *component);

/* Adds a native component with the fields that `values` (or NULL) gives. It is not yet in any index. */
void *kiln_entity_add(KilnWorld *world, KilnEntity *entity, KilnNativeKind kind, const KilnParam *values);

/* The entity must have the component. The change takes effect at once. */
void kiln_entity_set_field(KilnWorld *world, KilnEntity *entity, const KilnDescription *description,
                           const KilnField *field, KilnValue value);

/* Has the component, if the entity has it, removed at the end of the tick. `name` is interned. */
void kiln_entity_dismiss_component(KilnWorld *world, KilnEntity *entity, const char *name);

/* Removes a native component at once. */
void kiln_entity_drop(KilnWorld *world, KilnEntity *entity, KilnNativeKind kind);

/* Brings the indexes and the visual into line with the entity, after any change to it. */
void kiln_entity_refresh(KilnWorld *world, KilnEntity *entity);

/* The same for its descendants too, after a change to what carries them. */
void kiln_entity_refresh_family(KilnWorld *world, KilnEntity *entity);

/* Takes it out of the indexes. */
void kiln_entity_withdraw(KilnWorld *world, KilnEntity *entity);
