/* Messages, actions and timers. `data` is a Lua value that the simulation's state keeps: a registry
 * reference, or 0 for nil. Names are interned. */
#pragma once
#include "runtime/sim/entity.h"

typedef struct {
  KilnEntityId target; /* 0 for all. */
  const char *name;
  int data;
} KilnMessage;

/* Takes `data`. The entity's components get the message at the end of the tick, and its connections fire. */
void kiln_world_send(KilnWorld *world, KilnEntityId target, const char *name, int data);

/* For native components. `name` need not be interned, and `other`, unless it is 0, is the data. */
void kiln_entity_announce(KilnWorld *world, const KilnEntity *entity, const char *name, KilnEntityId other);

void kiln_world_deliver_messages(KilnWorld *world);

/* The first two are for the actions of native components, and "Destroy", which every entity offers.
 * Each gives FALSE if nothing offers the action. */
gboolean kiln_entity_act_natively(KilnWorld *world, KilnEntity *entity, const char *action);
gboolean kiln_entity_act(KilnWorld *world, KilnEntity *entity, const char *action, int data);

/* From the entity's values, so that it also serves a world that has not started. */
gboolean kiln_entity_offers(const KilnWorld *world, const KilnEntity *entity, const char *action);

struct KilnTimer {
  const char *component; /* Whose handler it calls; NULL when `handler` is an action. */
  const char *handler;
  int data;
  guint64 period; /* Ticks; 0 to fire once. */
  guint64 number; /* Orders those that are due together. */

  guint64 due; /* On the clock of the entity's execute layer. */
  KilnEntity *entity;
  KilnTimer *next, **link; /* In its entity's list; `link` is what points at it. */
  GSequenceIter *place;
};

/* At least 1. */
guint64 kiln_world_count_ticks(const KilnWorld *world, double seconds);

/* Copies `timer`, and takes its data. One with no number gets the next. */
void kiln_timers_add(KilnWorld *world, KilnEntity *entity, const KilnTimer *timer, guint64 ticks);

/* A NULL `handler` stands for all the component's timers; a NULL `component` too, for all the entity's. */
void kiln_timers_cancel(KilnWorld *world, KilnEntity *entity, const char *component, const char *handler);

/* Before the entity changes its execute layer. */
void kiln_timers_move(KilnWorld *world, KilnEntity *entity, int layer);
void kiln_timers_fire(KilnWorld *world, int layer);
