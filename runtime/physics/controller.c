/* A move is cut into strides much shorter than the radius. In each, the figure walks, then rises or falls. */
#include "runtime/physics/ground.h"
#include "runtime/physics/slide.h"
#include "shared/terrain/surface.h"

enum {
  STRIDES_PER_RADIUS = 4,
  MAX_STRIDES = 4096, /* In one move. Anything faster is slowed. */
  CEILING_BISECTIONS = 12
};

#define MIN_RADIUS 0.01
#define MIN_SLOPE 1e-3
#define MAX_SLOPE 100.0

/* Metres a second at which a figure leaves something that it overlaps. */
#define ESCAPE_SPEED 2.0

/* How many times further than it is pushed a figure may go, to get out of a sharp corner. */
#define ESCAPE_LEVERAGE 4

typedef struct {
  KilnVicinity vicinity;
  const KilnSurroundings *surroundings;
  KilnStance stance;
} Mover;

static void look_around(Mover *mover)
{
  const KilnFigure *figure = &mover->vicinity.figure;
  double stride = mover->vicinity.stride, reach = figure->radius + 2 * stride;
  double below = 2 * figure->step_height + (2 + figure->max_slope) * reach;
  KilnBounds bounds = {
      kiln_vector_sub(mover->stance.feet, (KilnVector){reach, below, reach}),
      kiln_vector_add(mover->stance.feet, (KilnVector){reach, figure->height + below, reach})};
  kiln_facets_gather(mover->vicinity.facets, mover->surroundings, &bounds, figure->max_slope);
}

/* A slide that goes nowhere yet. */
static KilnSlide plan_slide(const Mover *mover, double floor)
{
  const KilnFigure *figure = &mover->vicinity.figure;
  KilnVector feet = mover->stance.feet;
  double knees = kiln_footing_find_knees(&mover->vicinity, feet, floor);
  return (KilnSlide){.from = feet,
                     .height = feet.y,
                     .lowest = feet.y,
                     .knees = knees,
                     .trunk = {figure->radius, knees, feet.y + figure->height}};
}

static void arrive(Mover *mover, const KilnLanding *landing)
{
  KilnStance *stance = &mover->stance;
  stance->feet = landing->feet;
  stance->is_grounded = landing->is_supported && stance->rise_speed <= 0;
  if (stance->is_grounded)
    stance->rise_speed = 0;
}

static void walk(Mover *mover, KilnPoint way, double seconds)
{
  const KilnFigure *figure = &mover->vicinity.figure;
  double floor = kiln_footing_find_floor(&mover->vicinity, &mover->stance), length = kiln_point_length(way);
  KilnSlide slide = plan_slide(mover, floor);
  slide.way = way;
  if (mover->stance.is_grounded)
    slide.lowest =
        MIN(floor - figure->step_height, slide.height) - figure->max_slope * length - KILN_HEIGHT_TOLERANCE;

  /* Where there is no room to get out of an overlap, it may still walk. */
  KilnLanding landing;
  double pushes[] = {MIN(ESCAPE_SPEED * seconds, mover->vicinity.stride / 2), 0};
  for (guint i = 0; i < G_N_ELEMENTS(pushes); i++) {
    slide.push = pushes[i];
    slide.max_detour = length + ESCAPE_LEVERAGE * slide.push;
    if (kiln_slide(&mover->vicinity, &slide, &landing)) {
      arrive(mover, &landing);
      return;
    }
  }
}

static gboolean try_rising(const Mover *mover, double distance, double max_detour, KilnLanding *landing)
{
  KilnSlide slide = plan_slide(mover, mover->stance.feet.y);
  slide.height = slide.lowest = slide.from.y + distance;
  slide.max_detour = max_detour;
  return kiln_slide(&mover->vicinity, &slide, landing);
}

/* The head glances off a steep overhang, and stops at anything flatter. */
static void rise(Mover *mover, double distance)
{
  KilnLanding landing;
  if (try_rising(mover, distance, distance, &landing)) {
    mover->stance.feet = landing.feet;
    return;
  }
  for (int i = 0; i < CEILING_BISECTIONS; i++) {
    distance /= 2;
    if (try_rising(mover, distance, 0, &landing))
      mover->stance.feet = landing.feet;
  }
  mover->stance.rise_speed = MIN(mover->stance.rise_speed, 0);
}

/* In a crease between steep faces it would only swap sides, and hardly descend. */
static gboolean makes_headway(const Mover *mover, const KilnLanding *landing)
{
  KilnVector move = kiln_vector_sub(landing->feet, mover->stance.feet);
  double run = kiln_point_length(kiln_vector_flatten(move));
  return !landing->is_slipping || -move.y > run * mover->vicinity.figure.max_slope / 2;
}

static void fall(Mover *mover, double distance)
{
  const KilnVicinity *vicinity = &mover->vicinity;
  KilnVector feet = mover->stance.feet, below = {feet.x, feet.y - distance, feet.z};
  KilnPoint point = kiln_vector_flatten(feet);
  KilnSlide slide = plan_slide(mover, feet.y);
  KilnFooting footing = kiln_footing_find(vicinity, point, slide.knees);
  if (footing.is_firm && footing.height >= below.y && footing.height <= feet.y) {
    mover->stance = (KilnStance){{feet.x, footing.height, feet.z}, 0, TRUE};
    return;
  }

  /* Steep faces shove it aside as fast as they come out under it. */
  KilnTrunk before = slide.trunk;
  slide.height = slide.lowest = below.y;
  slide.trunk.bottom = kiln_footing_find_knees(vicinity, below, below.y);
  slide.trunk.top = below.y + vicinity->figure.height;
  slide.push = MIN(distance / vicinity->figure.max_slope, vicinity->stride);
  slide.max_detour = 2 * slide.push;
  gboolean slips = !footing.is_firm && footing.height > below.y;
  if (slips)
    slide.slip =
        kiln_point_scale(footing.downhill, MIN((footing.height - below.y) / footing.slope, slide.push));

  KilnLanding landing;
  if (kiln_slide(vicinity, &slide, &landing) && makes_headway(mover, &landing)) {
    arrive(mover, &landing);
    return;
  }

  /* With no room to either side it drops straight, unless it is wedged. Then it stands, and can jump out. */
  double overlap = kiln_slide_measure_overlap(vicinity, &before, point);
  if (footing.height <= below.y &&
      kiln_slide_measure_overlap(vicinity, &slide.trunk, point) <= overlap + 1e-9)
    mover->stance.feet = below;
  else
    mover->stance = (KilnStance){feet, 0, TRUE};
}

/* Exact for a steady pull, so that a jump is as high at any tick rate. */
static void fly(Mover *mover, double seconds)
{
  double stride = mover->vicinity.stride, slowing = mover->vicinity.figure.gravity * seconds;
  double distance = (mover->stance.rise_speed - slowing / 2) * seconds;
  mover->stance.rise_speed -= slowing;
  if (distance > 0)
    rise(mover, MIN(distance, stride));
  else if (distance < 0)
    fall(mover, MIN(-distance, stride));
}

static void put_on_map(const KilnTerrain *terrain, KilnStance *stance)
{
  KilnPoint size = kiln_ground_get_size(terrain);
  stance->feet.x = CLAMP(stance->feet.x, 0, size.x);
  stance->feet.z = CLAMP(stance->feet.z, 0, size.z);
  double ground = kiln_terrain_height_at(terrain, stance->feet.x, stance->feet.z);
  stance->feet.y = MAX(stance->feet.y, ground);
}

/* A floor through the lower half of the figure lifts it; under one through the upper half it stoops, and so
 * can walk out. FALSE while it is still being lifted. */
static gboolean leave_floors(Mover *mover, double seconds)
{
  KilnFigure *figure = &mover->vicinity.figure;
  KilnVector *feet = &mover->stance.feet;
  double crossing = kiln_footing_find_crossing(&mover->vicinity, *feet);
  if (crossing > feet->y + figure->height / 2) {
    figure->height = MIN(figure->height, crossing - feet->y - KILN_HEIGHT_TOLERANCE);
    return TRUE;
  }

  feet->y = MIN(crossing, feet->y + ESCAPE_SPEED * seconds);
  if (feet->y < crossing) {
    mover->stance = (KilnStance){*feet, 0, FALSE};
    return FALSE;
  }
  look_around(mover);
  return TRUE;
}

/* The rim of a hole stops a figure as the edge of the map does, unless it stands on something above the
 * ground. */
static KilnPoint skirt_holes(const Mover *mover, KilnPoint way)
{
  const KilnTerrain *terrain = mover->vicinity.terrain;
  KilnVector feet = mover->stance.feet;
  if (terrain == NULL || !kiln_terrain_has_hole_at(terrain, feet.x + way.x, feet.z + way.z) ||
      kiln_terrain_has_hole_at(terrain, feet.x, feet.z))
    return way;
  if (mover->stance.is_grounded &&
      feet.y > kiln_terrain_height_at(terrain, feet.x, feet.z) + KILN_HEIGHT_TOLERANCE)
    return way;

  if (!kiln_terrain_has_hole_at(terrain, feet.x + way.x, feet.z))
    return (KilnPoint){way.x, 0};
  return (KilnPoint){0, kiln_terrain_has_hole_at(terrain, feet.x, feet.z + way.z) ? 0 : way.z};
}

static void take_strides(Mover *mover, KilnPoint velocity, double seconds)
{
  KilnStance *stance = &mover->stance;
  double stride = mover->vicinity.stride, speed = kiln_point_length(velocity);
  double rise_speed = fabs(stance->rise_speed) + fabs(mover->vicinity.figure.gravity) * seconds;
  double wanted = floor(MAX(speed, rise_speed) * seconds / stride) + 1;
  int n_strides = wanted < MAX_STRIDES ? (int)wanted : MAX_STRIDES;
  double each = seconds / n_strides;
  KilnPoint way = {0, 0};
  if (speed > 0 && isfinite(speed))
    way = kiln_point_scale(velocity, MIN(each, stride / speed));

  KilnVector looked_from = stance->feet;
  for (int i = 0; i < 2 * n_strides; i++) {
    gboolean is_walking = i % 2 == 0;
    if (!is_walking && stance->is_grounded)
      continue;
    if (stance->feet.x != looked_from.x || stance->feet.y != looked_from.y ||
        stance->feet.z != looked_from.z) {
      look_around(mover);
      looked_from = stance->feet;
    }
    if (is_walking)
      walk(mover, skirt_holes(mover, way), each);
    else
      fly(mover, each);
  }
}

void kiln_figure_move(const KilnFigure *figure, const KilnSurroundings *surroundings, KilnPoint velocity,
                      double seconds, KilnStance *stance)
{
  if (!(seconds > 0))
    return;

  g_autoptr(GArray) facets = g_array_sized_new(FALSE, FALSE, sizeof(KilnFacet), 16);
  Mover mover = {{*figure, surroundings->terrain, facets}, surroundings, *stance};
  KilnFigure *own = &mover.vicinity.figure;
  own->radius = MAX(figure->radius, MIN_RADIUS);
  own->height = MAX(figure->height, MIN_RADIUS);
  own->step_height = CLAMP(figure->step_height, 0, own->height * 0.75);
  own->max_slope = CLAMP(figure->max_slope, MIN_SLOPE, MAX_SLOPE);
  mover.vicinity.stride = MIN(own->radius, own->height) / STRIDES_PER_RADIUS;

  if (stance->rise_speed > 0)
    mover.stance.is_grounded = FALSE;
  if (surroundings->terrain != NULL)
    put_on_map(surroundings->terrain, &mover.stance);
  look_around(&mover);
  if (leave_floors(&mover, seconds))
    take_strides(&mover, velocity, seconds);

  /* Not as a whole, which would also copy the padding. */
  stance->feet = mover.stance.feet;
  stance->rise_speed = mover.stance.rise_speed;
  stance->is_grounded = mover.stance.is_grounded;
}
