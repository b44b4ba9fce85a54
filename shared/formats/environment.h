/* A map's <Environment>: its light, sky, sea, weather and grading. */
#pragma once
#include "shared/base/limits.h"
#include "shared/base/maths.h"
#include "shared/xml/xml.h"

typedef enum {
  KILN_WAVES_OCEAN,
  KILN_WAVES_LAKE,
  KILN_WAVES_CLAP
} KilnWaveKind;

/* With a clock, the sun's height and the colours follow the hour. The map's own colours are those of noon. */
typedef struct {
  gboolean has_clock;
  float hour;       /* From 0 to 24, when play starts. */
  float minutes;    /* Of play, that a whole day takes. 0 stops the clock. */
  float moon_phase; /* 0 and 1 are new, and a half is full. */
  double since;     /* What the clock that `kiln_day_get_hour` is given read at that hour. */
} KilnDay;

gboolean kiln_day_is_passing(const KilnDay *day);

/* The same on every machine. */
float kiln_day_get_hour(const KilnDay *day, double seconds);

/* Each from 0 to 1. */
typedef struct {
  float clouds, rain, snow, lightning;
} KilnWeather;

typedef enum {
  KILN_POST_DEFAULT, /* Pyrogenesis then ignores brightness, contrast, saturation and bloom. */
  KILN_POST_HDR,
  KILN_POST_DEPTH_OF_FIELD
} KilnPostEffect;

typedef struct {
  KilnPostEffect effect;
  float brightness, contrast, saturation;
  float bloom;         /* As Pyrogenesis has it: 0.2 is none, and lower is stronger. */
  float exposure;      /* Stops. */
  KilnReference table; /* A colour look-up table, or no path. */
} KilnGrading;

/* Colours are as their author saw them on screen, not linear. */
typedef struct {
  vec3s sun_direction; /* The way the light travels. */
  vec3s sun_colour, ambient_colour, fog_colour;
  float sun_rotation, sun_elevation;
  float fog_density;      /* Per metre. */
  float fog_transparency; /* The share of a surface's colour that no depth of fog hides. */
  KilnReference sky;      /* A folder of sky-box faces; without one the sky is computed. */
  KilnDay day;
  KilnWeather weather;
  float wind_angle;    /* The yaw that it blows towards. */
  float wind_strength; /* 1 is a breeze. */
  KilnGrading grading;

  gboolean has_water;
  float water_height, water_murkiness;
  float water_waviness; /* From 0 to 10. */
  KilnWaveKind wave_kind;
  vec3s water_colour, water_tint;
  vec3s player_colours[KILN_MAX_PLAYERS + 1]; /* Player 0 is nature. */
} KilnEnvironment;

/* −INFINITY on a map with no sea. */
static inline double kiln_environment_get_sea_level(const KilnEnvironment *environment)
{
  return environment->has_water ? environment->water_height : -INFINITY;
}

/* Plain daylight and the usual player colours. */
KilnEnvironment kiln_environment_default(void);
KilnEnvironment kiln_map_read_environment(KilnVfs *vfs, const KilnXml *map, KilnProblems *problems);

/* Reads all but the players' colours, which makes it quick enough for every step of a drag. */
void kiln_environment_read_settings(KilnEnvironment *environment, const KilnXml *map, KilnProblems *problems);

/* TRUE for a map made for Kiln, and FALSE for one of Pyrogenesis's. */
gboolean kiln_map_is_native(const KilnXml *map);
