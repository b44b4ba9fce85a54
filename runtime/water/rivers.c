/* A river lies on the ground, at its depth above its bed, and fills the pools on its way. */
#include "runtime/water/rivers.h"

#include "runtime/base/curve.h"
#include "runtime/water/waters-private.h"
#include "shared/base/error.h"
#include "shared/terrain/surface.h"

#define MAX_STATIONS_PER_LEG 512

/* Narrower water would fall between the vertices. */
#define LEAST_WIDTH_IN_TILES 1.5

/* Where it has no banks, the water thins out over this share of the way from its edge to its middle. */
#define EDGE_SHARE 0.4

typedef struct {
  double bed, level, gradient;
} Profile;

typedef struct {
  KilnWaters *waters;
  const KilnWaterSource *river;
  const KilnRiverStation *stations;
  const Profile *profiles;
} Run;

static double mix(double from, double to, double share)
{
  return from + (to - from) * share;
}

static KilnRiverStation find_station(const KilnWaterSource *river, int leg, double share)
{
  KilnRiverPoint from = river->points[leg], to = river->points[leg + 1];
  KilnLeg curve = {river->points[MAX(leg - 1, 0)].at, from.at, to.at,
                   river->points[MIN(leg + 2, (int)river->n_points - 1)].at};
  KilnRiverStation station = {.width = mix(from.width, to.width, share), .leg = leg};
  station.at = kiln_leg_find_point(&curve, share, &station.heading);
  return station;
}

GArray *kiln_river_trace(const KilnWaterSource *river, const KilnTerrain *terrain)
{
  GArray *stations = g_array_new(FALSE, FALSE, sizeof(KilnRiverStation));
  double tile_size = terrain->shape.tile_size;
  for (int leg = 0; leg + 1 < (int)river->n_points; leg++) {
    const KilnRiverPoint *ends = &river->points[leg];
    double spacing = fmax(tile_size, fmax(ends[0].width, ends[1].width) / 8);
    int count = (int)fmin(ceil(kiln_point_distance(ends[0].at, ends[1].at) / spacing), MAX_STATIONS_PER_LEG);
    for (int i = stations->len > 0; count > 0 && i <= count; i++) {
      KilnRiverStation station = find_station(river, leg, (double)i / count);
      station.width = fmax(station.width, LEAST_WIDTH_IN_TILES * tile_size);
      g_array_append_val(stations, station);
    }
  }
  return stations;
}

static int to_vertex(double metres, double tile_size, int last)
{
  return (int)fmin(fmax(floor(metres / tile_size), -1), last + 1);
}

void kiln_river_visit(const GArray *stations, const KilnTerrain *terrain, double reach,
                      void (*visit)(const KilnRiverside *place, gpointer data), gpointer data)
{
  const KilnTerrainShape *shape = &terrain->shape;
  double tile_size = shape->tile_size;
  for (guint i = 0; i + 1 < stations->len; i++) {
    const KilnRiverStation *from = &g_array_index(stations, KilnRiverStation, i), *to = from + 1;
    double radius = reach * fmax(from->width, to->width) / 2 + 1.5 * tile_size;
    int west = to_vertex(fmin(from->at.x, to->at.x) - radius, tile_size, shape->tiles_x);
    int east = to_vertex(fmax(from->at.x, to->at.x) + radius, tile_size, shape->tiles_x);
    int south = to_vertex(fmin(from->at.z, to->at.z) - radius, tile_size, shape->tiles_z);
    int north = to_vertex(fmax(from->at.z, to->at.z) + radius, tile_size, shape->tiles_z);

    for (int z = MAX(south, 0); z <= MIN(north, shape->tiles_z); z++) {
      for (int x = MAX(west, 0); x <= MIN(east, shape->tiles_x); x++) {
        KilnPoint at = {x * tile_size, z * tile_size};
        double along = kiln_point_find_share(at, from->at, to->at);
        double distance = kiln_point_distance(at, kiln_point_mix(from->at, to->at, along));
        if (distance <= radius)
          visit(&(KilnRiverside){x, z, i, along, 2 * distance / mix(from->width, to->width, along)}, data);
      }
    }
  }
}

/* The lower of the ground on either side. */
static double measure_across(const KilnTerrain *terrain, const KilnRiverStation *station, double offset)
{
  double x = station->heading.z * offset * station->width / 2,
         z = -station->heading.x * offset * station->width / 2;
  return fmin(kiln_terrain_height_at(terrain, station->at.x + x, station->at.z + z),
              kiln_terrain_height_at(terrain, station->at.x - x, station->at.z - z));
}

/* From the mouth upstream: water backs up behind whatever is higher, as far as the banks hold it. */
static Profile *survey(const KilnTerrain *terrain, const KilnWaterSource *river, const GArray *course)
{
  const KilnRiverStation *stations = (const KilnRiverStation *)course->data;
  int last = (int)course->len - 1;
  Profile *profiles = g_new0(Profile, course->len);
  double downstream = -INFINITY;
  for (int i = last; i >= 0; i--) {
    profiles[i].bed =
        fmin(measure_across(terrain, &stations[i], 0), measure_across(terrain, &stations[i], 0.4));
    double pool = fmin(downstream, measure_across(terrain, &stations[i], 1));
    downstream = profiles[i].level = fmax(profiles[i].bed + river->depth, pool);
  }
  for (int i = 0; i <= last; i++) {
    int above = MAX(i - 2, 0), below = MIN(i + 2, last);
    double distance =
        fmax(kiln_point_distance(stations[above].at, stations[below].at), terrain->shape.tile_size);
    profiles[i].gradient = fmax(profiles[above].level - profiles[below].level, 0) / distance;
  }
  return profiles;
}

static void wet_vertex(const KilnRiverside *place, gpointer data)
{
  const Run *run = data;
  KilnWaterVertex *vertex = kiln_waters_ensure_vertex(run->waters, place->x, place->z);
  if (vertex->source != NULL && vertex->offset <= place->offset)
    return;

  const KilnRiverStation *stations = run->stations + place->station;
  const Profile *profiles = run->profiles + place->station;
  double level = mix(profiles[0].level, profiles[1].level, place->along);
  double deepest = level - mix(profiles[0].bed, profiles[1].bed, place->along);
  double ground = kiln_terrain_vertex_height(run->waters->terrain, place->x, place->z);
  double gradient = mix(profiles[0].gradient, profiles[1].gradient, place->along);

  /* Faster where it falls, and slower along the banks. */
  double offset = fmin(place->offset, 1);
  double speed = run->river->speed * (1 + fmin(3 * gradient, 1.5)) * (1 - 0.4 * offset * offset);
  KilnPoint flow =
      kiln_point_scale(kiln_point_mix(stations[0].heading, stations[1].heading, place->along), speed);
  *vertex = (KilnWaterVertex){
      .source = run->river,
      .level = (float)fmin(level, ground + deepest * (1 - place->offset) / EDGE_SHARE),
      .flow_x = (float)flow.x,
      .flow_z = (float)flow.z,
      .gradient = (float)gradient,
      .offset = (float)place->offset,
      .crest = (float)level,
  };
}

const char *kiln_waters_run_river(KilnWaters *waters, const KilnWaterSource *river)
{
  g_autoptr(GArray) course = kiln_river_trace(river, waters->terrain);
  if (course->len == 0)
    return _("The river is dry: it needs a point to run to");

  g_autofree Profile *profiles = survey(waters->terrain, river, course);
  Run run = {waters, river, (const KilnRiverStation *)course->data, profiles};
  kiln_river_visit(course, waters->terrain, 1, wet_vertex, &run);

  /* It may well start on the bed of a lake, so only a mouth far above the spring is surely wrong. */
  double climb = profiles[course->len - 1].level - fmax(profiles[0].level, waters->sea_level);
  return climb > 1 + river->depth ? _("The river runs uphill: its last point is higher than its start")
                                  : NULL;
}
