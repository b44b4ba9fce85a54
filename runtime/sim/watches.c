/* Each watcher looks on its own beat, whether or not it slept in between, so sleeping changes no result. */
#include "runtime/sim/world-private.h"

void kiln_watches_remove(KilnEntity *entity, const char *message)
{
  for (KilnWatch **link = &entity->watches; *link != NULL;) {
    KilnWatch *watch = *link;
    if (message == NULL || watch->message == message) {
      *link = watch->next;
      g_free(watch);
    } else {
      link = &watch->next;
    }
  }
}

void kiln_watches_add(KilnWorld *world, KilnEntity *entity, const KilnWatch *watch)
{
  kiln_watches_remove(entity, watch->message);
  KilnWatch **link = &entity->watches;
  while (*link != NULL)
    link = &(*link)->next;
  *link = g_memdup2(watch, sizeof *watch);
  (*link)->next = NULL;
  kiln_watches_rouse(world, entity);
}

void kiln_watches_rouse(KilnWorld *world, KilnEntity *entity)
{
  if (entity->watches != NULL)
    kiln_roster_set(world, KILN_ROSTER_WATCHING, entity, TRUE);
}

void kiln_watches_rouse_near(KilnWorld *world, KilnPoint at, int player)
{
  const KilnSpace *space = world->space;
  if (((space->watched_players >> player) & 1) == 0)
    return;
  const KilnGrid *grid = &space->grids[KILN_GRID_PLACES];
  KilnGridScan scan = kiln_grid_scan(grid, kiln_space_clamp(space, at), at,
                                     space->watch_reach + 2 * grid->levels[0].cell_size);
  KILN_GRID_FOREACH (entry, scan)
    kiln_watches_rouse(world, entry->entity);
}

/* Whether its players are absent from every cell that the watch could reach from within its own. */
static gboolean may_sleep(KilnSpace *space, const KilnWatch *watch, KilnPoint at)
{
  const KilnGridLevel *level = &space->grids[KILN_GRID_PLACES].levels[0];
  int reach = (int)ceil(watch->radius / level->cell_size);
  int own_column = kiln_grid_column(level, at.x), own_row = kiln_grid_row(level, at.z);
  for (int row = MAX(own_row - reach, 0); row <= MIN(own_row + reach, level->depth - 1); row++)
    for (int column = MAX(own_column - reach, 0); column <= MIN(own_column + reach, level->width - 1);
         column++)
      if (space->census[row * level->width + column].players & watch->filter.players)
        return FALSE;

  space->watch_reach = fmax(space->watch_reach, watch->radius);
  space->watched_players |= watch->filter.players;
  return TRUE;
}

static void look(KilnWorld *world, KilnEntity *entity)
{
  const KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  gboolean is_alert = FALSE;
  for (KilnWatch *watch = entity->watches, *next; watch != NULL && position != NULL; watch = next) {
    next = watch->next;
    if (may_sleep(world->space, watch, position->at))
      continue;
    watch->filter.also_except = entity->id;
    const KilnEntity *found = kiln_query_nearest(world, position->at, watch->radius, &watch->filter);
    is_alert |= found == NULL;
    if (found != NULL) {
      kiln_entity_announce(world, entity, watch->message, found->id);
      kiln_watches_remove(entity, watch->message);
    }
  }
  kiln_roster_set(world, KILN_ROSTER_WATCHING, entity, is_alert);
}

void kiln_watches_tick(KilnWorld *world)
{
  guint64 beat = kiln_world_count_ticks(world, world->tuning.watch_interval);
  const GPtrArray *watchers = kiln_roster_settle(world, KILN_ROSTER_WATCHING);
  for (guint i = 0; i < watchers->len; i++) {
    KilnEntity *entity = watchers->pdata[i];
    if ((world->tick + entity->id) % beat == 0 && !kiln_entity_is_frozen(world, entity))
      look(world, entity);
  }
}
