/* Questions about a running world: what is near, what a ray meets, and standing watches. */
#pragma once
#include "runtime/base/stream.h"
#include "runtime/physics/solid.h"
#include "runtime/sim/entity.h"

#define KILN_ALL_PLAYERS ((1U << (KILN_MAX_PLAYERS + 1)) - 1)

/* Which entities count. Those that are about to be removed never do. Names are interned, or NULL for any. */
typedef struct {
  guint32 players; /* A bit for each. What has no owner is player 0's. */
  const char *class_name, *component;
  int layer;   /* -1 for any. */
  int seen_by; /* A player who must own it or see it; 0 for none. */
  KilnEntityId except;
  KilnEntityId also_except; /* For one query; it is not saved. */
} KilnFilter;

#define KILN_FILTER_ANY ((KilnFilter){.players = KILN_ALL_PLAYERS, .layer = -1})

gboolean kiln_filter_accepts(const KilnWorld *world, const KilnFilter *filter, const KilnEntity *entity);
void kiln_filter_stream(const KilnWorld *world, KilnFilter *filter, KilnStream *stream);

gboolean kiln_entity_is_seen_by(const KilnWorld *world, const KilnEntity *entity, int player);

typedef struct {
  KilnEntity *entity;
  double squared_distance;
} KilnMatch;

/* Both fill the world's own array of KilnMatch, and lend it until the next query. The first gives those whose
 * centres are within the circle, nearest first; the second all, oldest first. */
const GArray *kiln_query_circle(KilnWorld *world, KilnPoint centre, double radius, const KilnFilter *filter);
const GArray *kiln_query_all(KilnWorld *world, const KilnFilter *filter);

KilnEntity *kiln_query_nearest(const KilnWorld *world, KilnPoint centre, double radius,
                               const KilnFilter *filter);

typedef struct {
  KilnEntity *entity; /* NULL for the terrain. */
  KilnContact contact;
} KilnHit;

/* The first thing that the sweep meets. */
gboolean kiln_query_sweep(KilnWorld *world, const KilnSweep *sweep, const KilnFilter *filter,
                          gboolean meets_terrain, KilnHit *hit);

/* Sends `message` once, with the nearest entity that the filter accepts, when one is within `radius`. */
struct KilnWatch {
  const char *message; /* Interned. */
  double radius;
  KilnFilter filter;
  KilnWatch *next;
};

/* Adding replaces the entity's watch for the same message. A NULL `message` removes all. */
void kiln_watches_add(KilnWorld *world, KilnEntity *entity, const KilnWatch *watch);
void kiln_watches_remove(KilnEntity *entity, const char *message);

/* A watcher with none of its players in the cells around it sleeps. These wake it when that may have changed.
 */
void kiln_watches_rouse(KilnWorld *world, KilnEntity *entity);
void kiln_watches_rouse_near(KilnWorld *world, KilnPoint at, int player);

void kiln_watches_tick(KilnWorld *world);
