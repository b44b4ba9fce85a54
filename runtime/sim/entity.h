/* An entity, and the calls that make, change and remove one. */
#pragma once
#include "runtime/sim/world.h"

/* Above any uid that a map may hold. Entities made in play follow it. */
#define KILN_SYSTEM_ENTITY 0x80000000U

typedef enum {
  KILN_POSITION,
  KILN_OWNERSHIP,
  KILN_VISUAL_ACTOR,
  KILN_FOOTPRINT,
  KILN_OBSTRUCTION,
  KILN_COLLIDER,
  KILN_UNIT_MOTION,
  KILN_CHARACTER,
  KILN_PROJECTILE,
  KILN_VISION,
  KILN_TRIGGER_REGION,
  KILN_LOCATORS,
  KILN_SOUND_EMITTER,
  KILN_CONNECTIONS,
  KILN_LAYERS,
  KILN_COMPUTER_PLAYER,
  KILN_LAKE,
  KILN_RIVER,
  KILN_LIGHT,
  KILN_AMBIENCE_REGION,
  KILN_N_NATIVE_KINDS
} KilnNativeKind;

/* The spatial indexes that an entity can be in. */
typedef enum {
  KILN_GRID_PLACES,  /* All that has a position. */
  KILN_GRID_BODIES,  /* What rays and characters can meet. */
  KILN_GRID_CROWD,   /* Units that keep apart. */
  KILN_GRID_REGIONS, /* Trigger regions. */
  KILN_N_GRIDS
} KilnGridKind;

typedef struct {
  struct KilnGridCell *cell; /* NULL when it is not in the grid. */
  guint index;
} KilnGridPlace;

typedef struct KilnEntity KilnEntity;
typedef struct KilnScript KilnScript;
typedef struct KilnTimer KilnTimer;
typedef struct KilnWatch KilnWatch;

/* Its address holds until the end of the tick in which it is removed. */
struct KilnEntity {
  KilnEntityId id;
  guint16 rosters, listed; /* Bits by KilnRosterKind; see roster.h. */
  guint64 serial;          /* Grows with each entity. Wherever order matters, it is this order. */
  guint64 layers;          /* Bits by layer. */
  guint8 execute_layer, realize_layer;
  guint32 leaving;                         /* Bits by kind: components to remove at the end of the tick. */
  gboolean is_doomed;                      /* To be removed then. */
  guint32 components[KILN_N_NATIVE_KINDS]; /* One more than the place in each pool; 0 for none. */
  KilnGridPlace places[KILN_N_GRIDS];

  const char **classes; /* Interned and NULL-terminated, or NULL. */
  KilnScript *scripts;  /* Its Lua components. This and the next two are linked lists. */
  KilnTimer *timers;
  KilnWatch *watches;
  KilnEntity *parent;
  GPtrArray *children; /* By serial; NULL until it has had one. */
  int execute_priority, realize_priority;
  guint64 birth; /* On its execute layer's clock, which may wrap below 0. */

  GList link;                /* In the world's list. */
  char *name;                /* NULL for none. */
  const char *template_name; /* Interned. */
  KilnOrigin origin;
  gboolean is_broken;      /* Its template could not be loaded. */
  const KilnParam *values; /* NULL if it is broken, or came from a saved game. */
  KilnParam *own_values;   /* Set when the map overrides the template. */
};

KilnEntity *kiln_world_find_entity(const KilnWorld *world, KilnEntityId id);

/* The first with that name. */
KilnEntity *kiln_world_find_named(const KilnWorld *world, const char *name);

/* An id that no entity has, in this scene or in a kept one. */
KilnEntityId kiln_world_make_id(KilnWorld *world);

/* An entity with no components, in the default layers. */
KilnEntity *kiln_entity_new(KilnWorld *world, KilnEntityId id);

/* An entity with its template's native components. Follow it with kiln_entity_wake() in a running world. */
KilnEntity *kiln_entity_spawn(KilnWorld *world, const KilnXml *map, const KilnPlacement *placement);

/* Enters a new entity into the map's indexes, and creates its Lua components without starting them. */
void kiln_entity_wake(KilnWorld *world, KilnEntity *entity);

/* Has it and its children removed at the end of the tick. */
void kiln_entity_doom(KilnWorld *world, KilnEntity *entity);

/* Removes it at once, and runs no script. Its children stay, without a parent. */
void kiln_entity_remove(KilnWorld *world, KilnEntity *entity);

void kiln_entity_set_name(KilnWorld *world, KilnEntity *entity, const char *name);

/* Both give FALSE if that would make a loop, or too long a chain. The entity stays where it is on the map. */
gboolean kiln_entity_may_adopt(const KilnEntity *parent, const KilnEntity *entity);
gboolean kiln_entity_set_parent(KilnWorld *world, KilnEntity *entity, KilnEntity *parent);

/* `name` is interned. */
gboolean kiln_entity_has_class(const KilnEntity *entity, const char *name);
void kiln_entity_set_class(KilnWorld *world, KilnEntity *entity, const char *name, gboolean has);

/* Orders the entities of a GPtrArray. */
int kiln_compare_serials(gconstpointer first, gconstpointer second);
