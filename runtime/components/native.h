/* The components written in C. Each kind is one packed array in its world, and each struct starts with
 * its entity. Its fields come next, then state that changes in play, and last what is derived from those. */
#pragma once
#include "runtime/nav/nav.h"
#include "runtime/sim/queries.h"
#include "runtime/sim/sight.h"

/* Metres, and metres a second. */
#define KILN_MAX_ALTITUDE 10000
#define KILN_MAX_SPEED 1000

typedef struct KilnSnapshot KilnSnapshot;

typedef struct {
  KilnEntity *entity;
  int anchor; /* A KilnAnchor. */
  gboolean floats;
  double altitude, float_depth, turn_rate;

  KilnPoint at; /* On the map, also for a child. */
  double yaw, pitch, roll;
  double scale;      /* Of its picture, outlines, collider and locators. */
  KilnVector offset; /* From its parent, in the parent's axes. */
  double offset_yaw;
} KilnPosition;

/* Any function may be NULL. None runs a script. */
typedef struct {
  KilnDescription description;
  gsize size;

  /* After the fields are read. `values` is the component's, or NULL. */
  void (*init)(KilnWorld *world, void *component, const KilnParam *values);
  void (*clear)(KilnWorld *world, void *component);

  /* Brings indexes and rosters into line with the component, whatever has changed, if anything. It must not
   * alter saved state while the world is restoring. `position` is the entity's. */
  void (*update)(KilnWorld *world, void *component, const KilnPosition *position);
  gboolean needs_no_position; /* Otherwise it is withdrawn while the entity has none. */

  /* Takes it out of those, if it is in them. */
  void (*withdraw)(KilnWorld *world, void *component);

  /* Advances every component of the kind. */
  void (*tick)(KilnWorld *world, double seconds);
  void (*act)(void *component, const char *action);

  /* The state beyond its fields. */
  void (*stream)(KilnSnapshot *snapshot, void *component);

  /* Reports what the field table cannot tell is wrong. */
  void (*check)(const KilnWorld *world, const KilnParam *values);
} KilnNativeType;

extern const KilnNativeType *const kiln_native_types[KILN_N_NATIVE_KINDS];
extern const KilnNativeType kiln_position_type, kiln_ownership_type, kiln_visual_actor_type,
    kiln_footprint_type, kiln_obstruction_type, kiln_collider_type, kiln_unit_motion_type,
    kiln_character_type, kiln_projectile_type, kiln_vision_type, kiln_trigger_region_type, kiln_locators_type,
    kiln_sound_emitter_type, kiln_ambience_region_type, kiln_connections_type, kiln_layers_type,
    kiln_computer_player_type, kiln_lake_type, kiln_river_type, kiln_light_type;

/* "Enable" and "Disable". */
extern const char *const kiln_switch_actions[];

/* A field of metres, from `least` up. */
#define KILN_LENGTH_FIELD(owner, member, name, least, ...)                                                   \
  {                                                                                                          \
    .key = (name), .type = KILN_FIELD_NUMBER, .min = (least), .max = 10000, .unit = "m",                     \
    .offset = offsetof(owner, member), __VA_ARGS__                                                           \
  }

/* An array of the description's entries, each `size` bytes and starting with its name. NULL for none. */
GArray *kiln_entries_read(const KilnWorld *world, const KilnDescription *description, const KilnParam *values,
                          guint size);

/* Streams the length of such an array, and returns it. */
guint kiln_entries_stream_count(KilnStream *stream, GArray **entries, guint size);

/* Position. After changing one, commit it; or call "jump" if it did not get there by its own movement. */

KilnVector kiln_position_get_vector(const KilnWorld *world, const KilnPosition *position);
void kiln_position_set_vector(const KilnWorld *world, KilnPosition *position, KilnVector place);
void kiln_position_turn_towards(KilnPosition *position, KilnPoint direction, double seconds);
void kiln_position_commit(KilnWorld *world, const KilnPosition *position);
void kiln_position_jump(KilnWorld *world, const KilnPosition *position);

/* `offset` is in the entity's own axes: right, up and ahead. */
KilnVector kiln_position_to_map(const KilnWorld *world, const KilnPosition *position, KilnVector offset);

/* Fixes where a child is from its parent, as it stands now. */
void kiln_position_remember_offset(const KilnWorld *world, const KilnEntity *entity);

typedef struct {
  KilnEntity *entity;
  int player;
} KilnOwnership;

typedef struct {
  KilnEntity *entity;
  KilnReference actor, foundation_actor;
  gboolean is_editor_only, is_foundation;
  const char *selections;

  guint32 seed;
  const char *animation; /* Interned, in lower case. */
} KilnVisualActor;

void kiln_visual_actor_set_seed(KilnVisualActor *visual, guint32 seed);
KilnReference kiln_visual_actor_get_actor(const KilnVisualActor *visual);

/* `animation` is interned. Does nothing for an entity without a VisualActor. */
void kiln_visual_actor_play(KilnWorld *world, KilnEntity *entity, const char *animation);

typedef struct {
  KilnEntity *entity;
  gboolean is_active;
  double range, intensity, flicker, red, green, blue;
  KilnVector offset;
} KilnLightSource;

/* No light for NULL, or for one that is off. */
KilnLight kiln_light_source_describe(const KilnLightSource *source);

/* Footprint, Obstruction and Collider together give an entity its body. */

typedef struct {
  KilnEntity *entity;
  double radius, width, depth, height;
} KilnFootprint;

/* A box if it has a width and a depth, and otherwise a circle. */
KilnObstacle kiln_outline_new(const KilnPosition *position, double radius, double width, double depth);
KilnPoint kiln_outline_find_nearest(const KilnObstacle *outline, KilnPoint point);

/* From its Footprint, or else its Obstruction or its radius as a unit, or else a point. */
KilnObstacle kiln_entity_get_outline(const KilnWorld *world, const KilnPosition *position);

/* Metres from the edge of `from`, taken as round, to the outline of `to`; 0 if they touch. */
double kiln_entity_measure_gap(const KilnWorld *world, const KilnPosition *from, const KilnPosition *to);

typedef struct {
  KilnEntity *entity;
  gboolean is_active, blocks_paths;
  double radius, width, depth;

  GArray *boxes;  /* Further ones, as of a gate; or NULL. */
  GArray *placed; /* KilnObstacle: what the map has been given; or NULL. */
  gboolean has_blocked_paths;
} KilnObstruction;

typedef struct {
  KilnEntity *entity;
  gboolean is_active;
  KilnReference mesh;

  const KilnShape *shape;
  const char *shape_path; /* What `shape` was made from. */
} KilnCollider;

typedef enum {
  KILN_BODY_FOR_RAYS,
  KILN_BODY_FOR_CHARACTERS
} KilnBodyUse;

/* A NULL `position` takes it out of the bodies grid. */
void kiln_body_update(KilnWorld *world, KilnEntity *entity, const KilnPosition *position);

/* Fills the world's own array of KilnSolid, and lends it. */
const GArray *kiln_body_list_solids(KilnWorld *world, const KilnEntity *entity, KilnBodyUse use);

typedef enum {
  KILN_GAIT_RESTING, /* Friends may push it aside. */
  KILN_GAIT_HOLDING, /* It has reached the entity that it approached, and stands its ground. */
  KILN_GAIT_WALKING
} KilnGait;

typedef struct {
  KilnEntity *entity;
  double walk_speed, radius;
  const char *passability_name;

  int gait; /* A KilnGait. */
  KilnPoint goal;
  KilnEntityId target; /* What it approaches, or 0. */
  double range;
  gboolean needs_route;
  gboolean is_fresh; /* It has not had a route since it was given its goal. */
  GArray *waypoints; /* KilnPoint, the next one last; or NULL. */
  KilnPoint heading; /* Of length 1: where it last wished to go. */
  KilnPoint step;    /* What it last did. */
  double closest;    /* The nearest that it has been to its next waypoint. */
  int stalled_ticks; /* Grows while it gets no nearer. */
  int jostled_ticks; /* For how long it will make way, while it rests. */

  int passability;
  const char *passability_found; /* The name that gave that number. */
} KilnUnitMotion;

/* Both end with the message "Arrived", also when it has come only as near as it can. */
void kiln_unit_motion_walk_to(KilnWorld *world, KilnUnitMotion *motion, KilnPoint goal, double range);
void kiln_unit_motion_approach(KilnWorld *world, KilnUnitMotion *motion, KilnEntityId target, double range);

/* Sends no message. Does nothing for an entity without UnitMotion. */
void kiln_unit_motion_stop(KilnWorld *world, KilnEntity *entity);

/* After it was put somewhere: it plans anew, or steps clear of those it overlaps. */
void kiln_unit_motion_unsettle(KilnWorld *world, KilnUnitMotion *motion);

typedef struct {
  KilnEntity *entity;
  double radius, height, step_height, max_slope, gravity;

  KilnPoint velocity;
  double rise_speed;
  gboolean is_grounded, is_awake;
} KilnCharacter;

void kiln_character_drive(KilnWorld *world, KilnCharacter *character, KilnPoint velocity);
void kiln_characters_wake_near(KilnWorld *world, KilnPoint at, double reach);

typedef struct {
  KilnEntity *entity;
  double gravity, radius, lifetime;

  gboolean is_flying;
  KilnVector at, velocity;
  double age;
  KilnFilter targets;
} KilnProjectile;

/* Throws it so that it passes through `aim`, and returns the seconds that takes: the distance over `speed`.
 */
double kiln_projectile_launch(KilnWorld *world, KilnProjectile *projectile, KilnVector aim, double speed,
                              const KilnFilter *targets);

typedef struct {
  KilnEntity *entity;
  gboolean is_active;
  double radius, width, depth, player;
  const char *class_name;

  GArray *occupants; /* KilnEntityId, in the order in which they came. */
} KilnTriggerRegion;

/* Has the regions that cover a place look again at who is in them. */
void kiln_triggers_stir(KilnWorld *world, KilnPoint at);

/* FALSE if the entity has no locator of that name. */
gboolean kiln_locators_find(const KilnWorld *world, const KilnEntity *entity, const char *name,
                            KilnVector *place, double *yaw);

typedef struct {
  KilnEntity *entity;
  GArray *connections; /* NULL for none. */
} KilnConnections;

/* Unlike the rest here, this runs scripts. */
void kiln_connections_fire(KilnWorld *world, KilnEntity *entity, const char *message, int data);

void kiln_connections_check(KilnWorld *world, KilnEntity *entity);

/* Points the connections of the entities after `last_old_serial` at what their map's uids have become. */
void kiln_connections_renumber(KilnWorld *world, GHashTable *by_uid, guint64 last_old_serial);

/* Puts the entity into the layers that its Layers component names. */
void kiln_layers_component_apply(KilnWorld *world, KilnEntity *entity);

typedef struct {
  KilnEntity *entity;
  KilnReference script;
  double player, interval;
  gboolean sees_all;

  int self; /* A reference in the AI's Lua state; 0 until it has started. */
  guint64 random_state;
  gboolean has_failed;
} KilnComputerPlayer;
