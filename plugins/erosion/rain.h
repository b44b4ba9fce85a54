/* Drops of rain that run downhill, pick up soil where they are fast, and put it down where they slow. */
#pragma once
#include <kiln-plugin.h>

typedef struct {
  double amount;  /* Drops for each vertex. */
  double carving; /* From 0 to 1. */
  double radius;  /* Vertices from the middle of a gully to its side. */
  double floor;   /* Metres. Drops end below it, as they would in a sea. */
  unsigned seed;
  int threads;
} Rain;

enum {
  RAIN_MOST_RADIUS = 6
};

/* Changes `ground` in place, in the same way for any number of threads. Returns 0 if it was cancelled. */
int rain_fall(const KilnPluginHost *kiln, KilnPluginJob *job, const Rain *rain, KilnPluginGrid *ground);
