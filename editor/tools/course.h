/* A course is a GArray of KilnStation: a line on the map, in short straight stretches. */
#pragma once
#include "runtime/base/curve.h"
#include "shared/terrain/terrain.h"

/* The points that a user clicked, and how they are joined. */
typedef struct {
  const KilnPoint *points;
  guint n_points;
  gboolean is_smooth, is_closed;
} KilnSpline;

typedef struct {
  KilnPoint at;
  double along; /* Metres from the start. */
} KilnStation;

/* Only three points or more can close. */
gboolean kiln_spline_is_loop(const KilnSpline *spline);
guint kiln_spline_count_legs(const KilnSpline *spline);
KilnPoint kiln_spline_find_point(const KilnSpline *spline, guint leg, double share);

/* Stations about `spacing` metres apart, on `n_legs` legs from `first_leg`. There is at least one leg. */
GArray *kiln_spline_trace(const KilnSpline *spline, guint first_leg, guint n_legs, double spacing);

double kiln_course_get_length(const GArray *course);

/* The number of the station at or before `along`, short of the last; `share` is of the way to the next. */
guint kiln_course_find_stretch(const GArray *course, double along, double *share);

/* Beyond its ends it runs straight on. */
KilnPoint kiln_course_find_point(const GArray *course, double along);

/* Metres to the nearest place on it. */
double kiln_course_measure(const GArray *course, KilnPoint at);

/* A block of a plane's samples, as seen from a course. */
typedef struct {
  KilnRect rect;
  gsize count;
  float *offsets; /* Metres from the course; infinite beyond the reach. */
  float *alongs;  /* Of the nearest place on it. */
} KilnVerge;

/* The KilnVerge that hold every sample within `reach` metres, and little else. */
GPtrArray *kiln_course_cover(const GArray *course, const KilnTerrain *terrain, KilnPlane plane, double reach);

/* Where a sample lies, in metres. */
KilnPoint kiln_verge_locate(const KilnVerge *verge, const KilnTerrain *terrain, KilnPlane plane,
                            gsize sample);
