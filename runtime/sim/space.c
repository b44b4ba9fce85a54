#include "runtime/sim/live-tiles.h"
#include "runtime/sim/world-private.h"

/* Metres. Range queries reach far, while crowds and bodies are looked for close by. */
static const double cell_sizes[KILN_N_GRIDS] = {
    [KILN_GRID_PLACES] = 16, [KILN_GRID_BODIES] = 4, [KILN_GRID_CROWD] = 3, [KILN_GRID_REGIONS] = 16};

void kiln_world_open_space(KilnWorld *world)
{
  const KilnLoadedMap *map = world->desc.map;
  const KilnTerrainShape *shape = &map->terrain->shape;
  KilnSpace *space = g_new0(KilnSpace, 1);
  space->terrain = map->terrain;
  space->size =
      (KilnPoint){shape->tiles_x * (double)shape->tile_size, shape->tiles_z * (double)shape->tile_size};
  space->waters = kiln_waters_new(map->terrain, kiln_environment_get_sea_level(&map->environment));

  for (KilnGridKind kind = 0; kind < KILN_N_GRIDS; kind++)
    space->grids[kind] = kiln_grid_init(kind, space->size, cell_sizes[kind]);
  const KilnGridLevel *places = &space->grids[KILN_GRID_PLACES].levels[0];
  space->census = g_new0(KilnCensus, (gsize)places->width * places->depth);
  space->sight = kiln_sight_new(space->size, world->tuning.sight_cell_size);
  space->nav = kiln_nav_new(map->terrain, space->waters, world->passabilities);
  space->tiles = kiln_live_tiles_new(map, space->nav);

  world->space = space;
  world->published_fog_player = -1;
  kiln_live_environment_reset(world);
  KILN_FOREACH_ENTITY (entity, world)
    kiln_entity_refresh(world, entity);
}

void kiln_world_close_space(KilnWorld *world)
{
  KilnSpace *space = world->space;
  if (space == NULL)
    return;
  KILN_FOREACH_ENTITY (entity, world)
    kiln_entity_withdraw(world, entity);

  kiln_nav_free(space->nav);
  kiln_live_tiles_free(space->tiles);
  kiln_waters_free(space->waters);
  kiln_sight_free(space->sight);
  g_free(space->census);
  for (KilnGridKind kind = 0; kind < KILN_N_GRIDS; kind++)
    kiln_grid_clear(&space->grids[kind]);
  g_clear_pointer(&world->space, g_free);
}

static KilnCensus *get_census(const KilnSpace *space, const KilnEntity *entity)
{
  const KilnGridCell *cell = entity->places[KILN_GRID_PLACES].cell;
  return cell != NULL ? &space->census[cell - space->grids[KILN_GRID_PLACES].levels[0].cells] : NULL;
}

void kiln_space_place(KilnWorld *world, KilnEntity *entity, const KilnPoint *at)
{
  KilnSpace *space = world->space;
  KilnGrid *grid = &space->grids[KILN_GRID_PLACES];
  KilnCensus *old_census = get_census(space, entity);
  int player = kiln_entity_get_player(world, entity), old_player = 0;
  if (old_census != NULL) {
    old_player = kiln_grid_get(grid, entity)->player;
    kiln_triggers_stir(world, kiln_grid_get(grid, entity)->at);
  }

  if (at != NULL) {
    kiln_grid_put(grid, (KilnGridEntry){*at, entity, 0, player});
    kiln_triggers_stir(world, *at);
  } else {
    kiln_grid_remove(grid, entity);
  }

  KilnCensus *census = get_census(space, entity);
  if (census == old_census && player == old_player)
    return;
  if (old_census != NULL && --old_census->counts[old_player] == 0)
    old_census->players &= ~(1U << old_player);
  if (census != NULL && at != NULL && census->counts[player]++ == 0) {
    census->players |= 1U << player;
    kiln_watches_rouse_near(world, *at, player);
  }
  kiln_watches_rouse(world, entity);
}

KilnPoint kiln_space_clamp(const KilnSpace *space, KilnPoint point)
{
  return (KilnPoint){CLAMP(point.x, 0, space->size.x), CLAMP(point.z, 0, space->size.z)};
}
