/* art/particles: what an emitter gives off. docs/rendering/particles.md describes the file. */
#pragma once
#include "shared/formats/sheet.h"

#define KILN_PARTICLES_FOLDER "art/particles/"

/* Drawn anew for each particle. particle.vert takes them four at a time, in this order. */
typedef enum {
  KILN_PARTICLE_X,
  KILN_PARTICLE_Y,
  KILN_PARTICLE_Z,
  KILN_PARTICLE_LIFETIME,
  KILN_PARTICLE_VELOCITY_X,
  KILN_PARTICLE_VELOCITY_Y,
  KILN_PARTICLE_VELOCITY_Z,
  KILN_PARTICLE_SPEED, /* Added to the velocity, in any direction. */
  KILN_PARTICLE_RED,
  KILN_PARTICLE_GREEN,
  KILN_PARTICLE_BLUE,
  KILN_PARTICLE_FRAME,
  KILN_PARTICLE_SIZE,
  KILN_PARTICLE_GROWTH,
  KILN_PARTICLE_ANGLE,
  KILN_PARTICLE_SPIN,
  KILN_N_PARTICLE_VARIABLES
} KilnParticleVariable;

typedef enum {
  KILN_QUAD_OVER,
  KILN_QUAD_ADD,
  KILN_QUAD_SUBTRACT,
  KILN_QUAD_MULTIPLY
} KilnQuadBlend;

typedef struct {
  float delay, interval; /* Seconds. With an interval of 0 it happens once. */
  int count;
  gboolean follows_animation; /* Timed from the start of the entity's animation, and not from its birth. */
} KilnBurst;

enum {
  KILN_CURVE_SAMPLES = 25 /* Evenly spread, from birth to death. */
};

typedef struct {
  KilnSheet sheet;
  KilnQuadBlend blend;
  float rate; /* Particles a second. */
  int n_bursts;
  KilnBurst bursts[KILN_MAX_BURSTS];

  float least[KILN_N_PARTICLE_VARIABLES], most[KILN_N_PARTICLE_VARIABLES];
  int dice[KILN_N_PARTICLE_VARIABLES]; /* Variables with the same number share their random draw. */

  vec3s force;      /* Metres a second squared. */
  float drag;       /* Velocity falls by a factor of e, this many times a second. */
  float wind_share; /* Of the wind's velocity, that carries a particle along. */
  float stretch;    /* Seconds of its motion that a particle is smeared over. */
  float frame_rate; /* Frames a second; or if negative, the whole sheet once in a life. */
  gboolean starts_full, turns_with_emitter;
  gboolean is_trail; /* One ribbon along the emitter's path, and no particles. */

  vec4s colour_curve[KILN_CURVE_SAMPLES]; /* With opacity. Both multiply what was drawn. */
  float size_curve[KILN_CURVE_SAMPLES];
} KilnParticles;

/* The caller frees the result with g_free(). */
KilnParticles *kiln_particles_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error);

/* At most, for one emitter. */
float kiln_particles_count_living(const KilnParticles *particles);

/* The curves at a share of life. */
vec4s kiln_particles_get_colour(const KilnParticles *particles, float share);
float kiln_particles_get_scale(const KilnParticles *particles, float share);

/* What a particle's first velocity and the force are multiplied by, to give how far each has taken it. */
vec2s kiln_particles_get_travel(const KilnParticles *particles, double age);

/* Metres across the largest that a particle gets. */
float kiln_particles_get_largest(const KilnParticles *particles);

/* Where a still emitter's particles can be in calm air, up to a share of their life. Relative to it, in the
 * world's axes. */
KilnBox kiln_particles_get_bounds(const KilnParticles *particles, float share);
