#include "runtime/sim/world-private.h"

/* Metres. A longer sweep is taken in pieces, so that it looks only at cells along its way. */
#define SWEEP_PIECE_LENGTH 24.0
#define MAX_SWEEP_PIECES 512.0

gboolean kiln_entity_is_seen_by(const KilnWorld *world, const KilnEntity *entity, int player)
{
  const KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  if (position == NULL || kiln_entity_get_player(world, entity) == player)
    return TRUE;
  KilnSighting least = kiln_entity_is_mobile(entity) ? KILN_VISIBLE : KILN_EXPLORED;
  return kiln_sight_get(world->space->sight, player, position->at) >= least;
}

gboolean kiln_filter_accepts(const KilnWorld *world, const KilnFilter *filter, const KilnEntity *entity)
{
  if (entity->is_doomed || entity->id == filter->except || entity->id == filter->also_except)
    return FALSE;
  if (filter->layer >= 0 && !kiln_entity_is_in_layer(world, entity, filter->layer))
    return FALSE;
  if (filter->class_name != NULL && !kiln_entity_has_class(entity, filter->class_name))
    return FALSE;
  if (filter->component != NULL && !kiln_entity_has_component(world, entity, filter->component))
    return FALSE;
  return ((filter->players >> kiln_entity_get_player(world, entity)) & 1) &&
         (filter->seen_by == 0 || kiln_entity_is_seen_by(world, entity, filter->seen_by));
}

void kiln_filter_stream(const KilnWorld *world, KilnFilter *filter, KilnStream *stream)
{
  const char *layer =
      !kiln_stream_is_reading(stream) && filter->layer >= 0 ? world->layers.all[filter->layer].name : NULL;
  kiln_stream_name(stream, &layer);
  filter->layer = layer != NULL ? kiln_layers_find(&world->layers, layer) : -1;
  kiln_stream_u32(stream, &filter->players);
  kiln_stream_name(stream, &filter->class_name);
  kiln_stream_name(stream, &filter->component);
  kiln_stream_int(stream, &filter->seen_by, 0, KILN_MAX_PLAYERS);
  kiln_stream_u32(stream, &filter->except);
}

static int compare_matches(gconstpointer first, gconstpointer second)
{
  const KilnMatch *a = first, *b = second;
  if (a->squared_distance != b->squared_distance)
    return a->squared_distance < b->squared_distance ? -1 : 1;
  return kiln_compare_serials(&a->entity, &b->entity);
}

static KilnMatch measure(const KilnGridEntry *entry, KilnPoint centre)
{
  KilnPoint offset = kiln_point_sub(entry->at, centre);
  return (KilnMatch){entry->entity, kiln_point_dot(offset, offset)};
}

const GArray *kiln_query_circle(KilnWorld *world, KilnPoint centre, double radius, const KilnFilter *filter)
{
  g_array_set_size(world->matches, 0);
  KilnGridScan scan = kiln_grid_scan(&world->space->grids[KILN_GRID_PLACES], centre, centre, radius);
  KILN_GRID_FOREACH (entry, scan) {
    KilnMatch match = measure(entry, centre);
    if (((filter->players >> entry->player) & 1) && match.squared_distance <= radius * radius &&
        kiln_filter_accepts(world, filter, entry->entity))
      g_array_append_val(world->matches, match);
  }
  g_array_sort(world->matches, compare_matches);
  return world->matches;
}

const GArray *kiln_query_all(KilnWorld *world, const KilnFilter *filter)
{
  g_array_set_size(world->matches, 0);
  KILN_FOREACH_ENTITY (entity, world) {
    KilnMatch match = {entity, 0};
    if (kiln_filter_accepts(world, filter, entity))
      g_array_append_val(world->matches, match);
  }
  return world->matches;
}

typedef struct {
  const KilnWorld *world;
  const KilnGridLevel *level;
  const KilnFilter *filter;
  KilnPoint centre;
  KilnMatch best; /* Without an entity, it holds the radius. */
} Search;

static void search_cell(Search *search, int column, int row)
{
  const KilnGridLevel *level = search->level;
  if (column < 0 || row < 0 || column >= level->width || row >= level->depth)
    return;
  int index = row * level->width + column;
  if ((search->world->space->census[index].players & search->filter->players) == 0)
    return;

  const KilnGridCell *cell = &level->cells[index];
  for (const KilnGridEntry *entry = cell->entries; entry < cell->entries + cell->count; entry++) {
    KilnMatch match = measure(entry, search->centre);
    if (match.squared_distance > search->best.squared_distance ||
        !((search->filter->players >> entry->player) & 1))
      continue;
    gboolean is_better = search->best.entity == NULL || compare_matches(&match, &search->best) < 0;
    if (is_better && kiln_filter_accepts(search->world, search->filter, entry->entity))
      search->best = match;
  }
}

/* Looks at ever wider rings of cells, until no nearer entity can be in the next. */
KilnEntity *kiln_query_nearest(const KilnWorld *world, KilnPoint centre, double radius,
                               const KilnFilter *filter)
{
  const KilnGridLevel *level = &world->space->grids[KILN_GRID_PLACES].levels[0];
  Search search = {world, level, filter, centre, {NULL, radius * radius}};
  int column = kiln_grid_column(level, centre.x), row = kiln_grid_row(level, centre.z);
  double east = centre.x - column * level->cell_size, north = centre.z - row * level->cell_size;
  double to_edge = fmax(MIN(MIN(east, level->cell_size - east), MIN(north, level->cell_size - north)), 0);

  search_cell(&search, column, row);
  for (int ring = 1; ring < MAX(level->width, level->depth); ring++) {
    double nearest_possible = to_edge + (ring - 1) * level->cell_size;
    if (nearest_possible * nearest_possible > search.best.squared_distance)
      break;
    for (int along = -ring; along < ring; along++) {
      search_cell(&search, column + along, row - ring);
      search_cell(&search, column + ring, row + along);
      search_cell(&search, column - along, row + ring);
      search_cell(&search, column - ring, row - along);
    }
  }
  return search.best.entity;
}

static gboolean passes_near(const KilnSweep *sweep, const KilnGridEntry *entry)
{
  KilnPoint way = kiln_vector_flatten(kiln_vector_sub(sweep->to, sweep->from));
  KilnPoint offset = kiln_point_sub(entry->at, kiln_vector_flatten(sweep->from));
  double squared_length = kiln_point_dot(way, way), reach = entry->reach + sweep->radius;
  double share = squared_length > 0 ? kiln_point_dot(offset, way) / squared_length : 0;
  KilnPoint miss = kiln_point_sub(offset, kiln_point_scale(way, CLAMP(share, 0, 1)));
  return kiln_point_dot(miss, miss) <= reach * reach;
}

static void sweep_entity(KilnWorld *world, const KilnSweep *sweep, KilnEntity *entity, KilnHit *hit)
{
  const GArray *solids = kiln_body_list_solids(world, entity, KILN_BODY_FOR_RAYS);
  for (guint i = 0; i < solids->len; i++) {
    KilnContact contact;
    if (!kiln_sweep_solid(sweep, &g_array_index(solids, KilnSolid, i), &contact) ||
        contact.share > hit->contact.share)
      continue;
    if (contact.share < hit->contact.share || hit->entity == NULL || entity->serial < hit->entity->serial)
      *hit = (KilnHit){entity, contact};
  }
}

gboolean kiln_query_sweep(KilnWorld *world, const KilnSweep *sweep, const KilnFilter *filter,
                          gboolean meets_terrain, KilnHit *hit)
{
  *hit = (KilnHit){.contact.share = INFINITY};
  if (meets_terrain)
    kiln_sweep_terrain(sweep, world->space->terrain, &hit->contact);

  KilnPoint start = kiln_vector_flatten(sweep->from),
            way = kiln_point_sub(kiln_vector_flatten(sweep->to), start);
  int n_pieces =
      (int)fmin(1 + kiln_point_length(way) / fmax(SWEEP_PIECE_LENGTH, sweep->radius), MAX_SWEEP_PIECES);
  for (int piece = 0; piece < n_pieces && (double)piece / n_pieces <= hit->contact.share; piece++) {
    KilnPoint from = kiln_point_add(start, kiln_point_scale(way, (double)piece / n_pieces));
    KilnPoint to = kiln_point_add(start, kiln_point_scale(way, (piece + 1.0) / n_pieces));
    KilnGridScan scan = kiln_grid_scan(&world->space->grids[KILN_GRID_BODIES], from, to, sweep->radius);
    KILN_GRID_FOREACH (entry, scan)
      if (((filter->players >> entry->player) & 1) && passes_near(sweep, entry) &&
          kiln_filter_accepts(world, filter, entry->entity))
        sweep_entity(world, sweep, entry->entity, hit);
  }
  return hit->contact.share <= 1;
}
