/* art/actors: how a thing looks, as groups of variants. All strings here are interned. */
#pragma once
#include "shared/formats/flat-art.h"
#include "shared/formats/light.h"
#include "shared/formats/material.h"

#define KILN_ACTOR_FOLDER "art/actors/"

typedef struct {
  const char *name;
  KilnReference file;
} KilnActorTexture;

typedef struct {
  const char *point;
  KilnReference actor; /* No path: only removes earlier props from the point. */
  float min_height, max_height;
  vec3s offset; /* From the point, in its axes. */
  float angle;  /* Radians about its up axis. */
  float scale;  /* 0 stands for 1. */
} KilnActorProp;

/* A moment in an animation. */
typedef struct {
  const char *name;
  float at;            /* A share of the clip. */
  KilnReference sound; /* A sound group, or no path. */
} KilnActorEvent;

typedef struct {
  const char *name; /* In lower case. */
  const char *id;
  KilnReference file;
  float speed; /* 1 is as recorded. */
  guint frequency;
  gboolean plays_once; /* And then holds its last frame. */
  float load, release; /* Shares of the clip between which ammunition shows; negative when not given. */
  guint n_events;
  const KilnActorEvent *events; /* Lent by the KilnActors. */
} KilnActorAnimation;

#define KILN_MAX_DECAL_LIFETIME 3600

typedef struct {
  gboolean is_set;
  float width, depth, offset_x, offset_z; /* Metres. */
  float angle;                            /* Radians. */
  float lifetime; /* Seconds from its entity's birth until it has faded away; 0 for never. */
} KilnDecal;

typedef struct {
  const char *name; /* In lower case. */
  guint frequency;
  KilnReference mesh, particles, sprite;
  KilnLight light;
  gboolean has_colour;
  vec3s colour;
  KilnDecal decal;
  GArray *textures, *props, *animations; /* KilnActorTexture, KilnActorProp, KilnActorAnimation. */
} KilnVariant;

typedef struct {
  const char *path;
  GPtrArray *groups;            /* Each a GPtrArray of KilnVariant. */
  const KilnMaterial *material; /* Never NULL. */
  gboolean casts_shadow, floats;
} KilnActor;

KilnVariant *kiln_variant_new(void);
void kiln_variant_free(KilnVariant *variant);

/* Reads each actor, variant file and material once. For one thread at a time. */
typedef struct KilnActors KilnActors;

KilnActors *kiln_actors_new(KilnVfs *vfs, KilnProblems *problems);
void kiln_actors_free(KilnActors *actors);

/* The actor at its best quality level. A missing or broken one is reported, and gives NULL. */
const KilnActor *kiln_actors_get(KilnActors *actors, KilnReference reference);

/* A broken material is reported and gives the default, as no path does. */
const KilnMaterial *kiln_actors_get_material(KilnActors *actors, KilnReference reference);

/* Lends the particles and sprites that go with these actors. */
KilnFlatArt *kiln_actors_get_flat_art(KilnActors *actors);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnVariant, kiln_variant_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnActors, kiln_actors_free)
