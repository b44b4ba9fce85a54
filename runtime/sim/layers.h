/* Named groups of entities. Execute layers order and freeze their work, realize layers order and hide their
 * drawing, and sets pick some out for shadows, reflections, rays or a game's own purposes. */
#pragma once
#include "runtime/sim/entity.h"

#define KILN_LAYER_FOLDER "simulation/layers/"

typedef enum {
  KILN_LAYER_EXECUTE,
  KILN_LAYER_REALIZE,
  KILN_LAYER_SET
} KilnLayerKind;

typedef struct {
  const char *name; /* Interned. */
  KilnLayerKind kind;
  double order;
  gboolean is_default; /* New entities are in it. */
  gboolean is_on_top;
  gboolean is_frozen;

  guint64 clock;     /* Ticks for which it has run. */
  GSequence *timers; /* Of its entities, soonest first. */
} KilnEntityLayer;

typedef struct {
  KilnEntityLayer all[KILN_MAX_LAYERS]; /* In order. */
  int count;
  int shadows, reflections, rays;
} KilnLayers;

void kiln_layers_load(KilnLayers *layers, KilnVfs *vfs, KilnProblems *problems);
void kiln_layers_clear(KilnLayers *layers);

/* The layer's number, or -1. */
int kiln_layers_find(const KilnLayers *layers, const char *name);

static inline guint64 kiln_layer_bit(int layer)
{
  return G_GUINT64_CONSTANT(1) << layer;
}

void kiln_entity_join_default_layers(KilnWorld *world, KilnEntity *entity);

/* An entity is in one execute layer and one realize layer, so joining one of those leaves another, and
 * leaving one returns to the default. Lower priorities come first; sets have none. */
void kiln_entity_join_layer(KilnWorld *world, KilnEntity *entity, int layer, int priority);
void kiln_entity_leave_layer(KilnWorld *world, KilnEntity *entity, int layer);

/* A frozen execute layer stands still, a frozen realize layer is not drawn, and a frozen set is empty. */
void kiln_world_freeze_layer(KilnWorld *world, int layer, gboolean is_frozen);
