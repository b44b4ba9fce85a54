/* The components written in C. Each kind is one packed array in its world, and each struct starts with
 * its entity. Members after the fields are state that changes in play. */
#pragma once
#include "runtime/base/hash.h"
#include "runtime/sim/world.h"

typedef enum {
  KILN_POSITION,
  KILN_OWNERSHIP,
  KILN_VISUAL_ACTOR,
  KILN_UNIT_MOTION,
  KILN_N_NATIVE_KINDS
} KilnNativeKind;

typedef struct {
  KilnDescription description;
  gsize size;

  /* After the fields are read. `values` is the whole entity's. May be NULL. */
  void (*place)(void *component, const KilnParam *values, const KilnPlacement *placement);

  /* Advances every component of the kind. May be NULL. */
  void (*tick)(KilnWorld *world, double seconds);
  void (*hash_state)(const void *component, KilnHash *hash);
} KilnNativeType;

extern const KilnNativeType *const kiln_native_types[KILN_N_NATIVE_KINDS];
extern const KilnNativeType kiln_position_type, kiln_ownership_type, kiln_visual_actor_type,
    kiln_unit_motion_type;

typedef struct {
  KilnEntityId entity;
  int anchor; /* A KilnAnchor. */
  gboolean floats;
  double altitude, float_depth, turn_rate;
  double x, z, yaw;
} KilnPosition;

typedef struct {
  KilnEntityId entity;
  int player;
} KilnOwnership;

typedef struct {
  KilnEntityId entity;
  gboolean is_editor_only;
  KilnReference actor;
  guint32 seed;
  const char *animation; /* Interned, in lower case. */
} KilnVisualActor;

typedef struct {
  KilnEntityId entity;
  double walk_speed;
  gboolean is_walking;
  double target_x, target_z;
} KilnUnitMotion;

/* Does nothing for an entity without a VisualActor. */
void kiln_visual_actor_play(KilnWorld *world, KilnEntityId entity, const char *animation);

/* A target outside the map is moved onto its edge. */
void kiln_unit_motion_walk_to(KilnWorld *world, KilnUnitMotion *motion, double x, double z);
