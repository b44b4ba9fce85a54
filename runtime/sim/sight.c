#include "runtime/sim/sight.h"

enum {
  MAX_CELLS_A_SIDE = 256
};

typedef struct {
  guint32 *eyes;     /* How many see each cell. */
  guint8 *sightings; /* KilnSighting. Both are NULL until the player has seen something. */
  guint64 revision;
} View;

struct KilnSight {
  int width, depth;
  double cell_size;
  View views[KILN_MAX_PLAYERS + 1];
};

/* Columns of one row; empty when `first` exceeds `last`. */
typedef struct {
  int first, last;
} Span;

KilnSight *kiln_sight_new(KilnPoint map_size, double cell_size)
{
  KilnSight *sight = g_new0(KilnSight, 1);
  sight->cell_size = fmax(cell_size, fmax(map_size.x, map_size.z) / MAX_CELLS_A_SIDE);
  sight->width = (int)ceil(map_size.x / sight->cell_size);
  sight->depth = (int)ceil(map_size.z / sight->cell_size);
  return sight;
}

void kiln_sight_free(KilnSight *sight)
{
  for (int player = 0; player <= KILN_MAX_PLAYERS; player++) {
    g_free(sight->views[player].eyes);
    g_free(sight->views[player].sightings);
  }
  g_free(sight);
}

static guint count_cells(const KilnSight *sight)
{
  return (guint)(sight->width * sight->depth);
}

static View *ensure_view(KilnSight *sight, int player)
{
  View *view = &sight->views[player];
  if (view->eyes == NULL) {
    view->eyes = g_new0(guint32, count_cells(sight));
    view->sightings = g_new0(guint8, count_cells(sight));
  }
  return view;
}

static int to_cell(const KilnSight *sight, double metres, int count)
{
  double cell = metres / sight->cell_size;
  return (int)CLAMP(cell, 0, count - 1);
}

KilnEye kiln_sight_make_eye(const KilnSight *sight, int player, KilnPoint at, double range)
{
  if (player == 0 || range <= 0)
    return (KilnEye){0};
  return (KilnEye){player, to_cell(sight, at.x, sight->width), to_cell(sight, at.z, sight->depth),
                   to_cell(sight, range + sight->cell_size / 2, 2 * MAX_CELLS_A_SIDE)};
}

static Span get_span(const KilnSight *sight, KilnEye eye, int row)
{
  int across = row - eye.row;
  if (eye.player == 0 || abs(across) > eye.radius)
    return (Span){0, -1};
  int half = (int)sqrt(eye.radius * (eye.radius + 1) - across * across);
  return (Span){MAX(eye.column - half, 0), MIN(eye.column + half, sight->width - 1)};
}

static void count_eyes(View *view, int first_cell, int last_cell, int change)
{
  for (int cell = first_cell; cell <= last_cell; cell++) {
    view->eyes[cell] += (guint32)change;
    guint8 sighting = view->eyes[cell] > 0 ? KILN_VISIBLE : KILN_EXPLORED;
    view->revision += view->sightings[cell] != sighting;
    view->sightings[cell] = sighting;
  }
}

/* Changes the cells that `eye` covers and `other` does not. After a step that is a thin crescent. */
static void count_difference(KilnSight *sight, KilnEye eye, KilnEye other, int change)
{
  if (eye.player == 0)
    return;
  if (other.player != eye.player)
    other = (KilnEye){0};

  View *view = ensure_view(sight, eye.player);
  for (int row = MAX(eye.row - eye.radius, 0); row <= MIN(eye.row + eye.radius, sight->depth - 1); row++) {
    Span span = get_span(sight, eye, row), shared = get_span(sight, other, row);
    int start = row * sight->width;
    count_eyes(view, start + span.first, start + MIN(span.last, shared.first - 1), change);
    count_eyes(view, start + MAX(span.first, shared.last + 1), start + span.last, change);
  }
}

void kiln_sight_replace_eye(KilnSight *sight, KilnEye old_eye, KilnEye new_eye)
{
  if (memcmp(&old_eye, &new_eye, sizeof old_eye) == 0)
    return;
  count_difference(sight, new_eye, old_eye, 1);
  count_difference(sight, old_eye, new_eye, -1);
}

KilnSighting kiln_sight_get(const KilnSight *sight, int player, KilnPoint at)
{
  const guint8 *sightings = sight->views[player].sightings;
  int cell = to_cell(sight, at.z, sight->depth) * sight->width + to_cell(sight, at.x, sight->width);
  return sightings != NULL ? sightings[cell] : KILN_UNEXPLORED;
}

guint64 kiln_sight_get_revision(const KilnSight *sight, int player)
{
  return sight->views[player].revision;
}

KilnFog kiln_sight_dup_fog(const KilnSight *sight, int player)
{
  const guint8 *sightings = sight->views[player].sightings;
  guint size = count_cells(sight);
  GBytes *cells = g_bytes_new_take(sightings != NULL ? g_memdup2(sightings, size) : g_malloc0(size), size);
  return (KilnFog){cells, sight->width, sight->depth, (float)sight->cell_size, player};
}

/* Runs of unexplored and explored cells, in turn. */
static void write_runs(const KilnSight *sight, const guint8 *sightings, KilnStream *stream)
{
  guint32 size = count_cells(sight), start = 0;
  for (gboolean is_explored = FALSE; start < size; is_explored = !is_explored) {
    guint32 length = sightings != NULL ? 0 : size;
    while (sightings != NULL && start + length < size &&
           (sightings[start + length] != KILN_UNEXPLORED) == is_explored)
      length++;
    kiln_stream_u32(stream, &length);
    start += length;
  }
}

/* If the map has been resized since, the runs are read and dropped. */
static void read_runs(KilnSight *sight, int player, guint32 size, KilnStream *stream)
{
  guint32 start = 0, length = 0;
  for (gboolean is_explored = FALSE; start < size && !kiln_stream_is_damaged(stream);
       is_explored = !is_explored) {
    kiln_stream_u32(stream, &length);
    if (!kiln_stream_expect(stream, length <= size - start))
      return;
    for (guint32 i = start; is_explored && size == count_cells(sight) && i < start + length; i++) {
      guint8 *sighting = &ensure_view(sight, player)->sightings[i];
      *sighting = MAX(*sighting, KILN_EXPLORED);
    }
    start += length;
  }
}

void kiln_sight_stream(KilnSight *sight, KilnStream *stream)
{
  guint32 size = count_cells(sight);
  kiln_stream_u32(stream, &size);
  for (int player = 1; player <= KILN_MAX_PLAYERS; player++) {
    if (kiln_stream_is_reading(stream))
      read_runs(sight, player, size, stream);
    else
      write_runs(sight, sight->views[player].sightings, stream);
  }
}
