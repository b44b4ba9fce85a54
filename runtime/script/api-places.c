/* Where entities are, and the ways to move them. */
#include "runtime/base/exact.h"
#include "runtime/script/api.h"
#include "shared/terrain/surface.h"

enum {
  REACHABLE_CHARGE = 200,
  ROUTE_CHARGE = 50000,
  MAX_WAYPOINTS = 1024,
  MAX_CLEAR_SIDE = 200 /* Metres. */
};

static KilnPosition *check_position(lua_State *lua, int index)
{
  return kiln_api_check_component(lua, index, KILN_POSITION);
}

static int push_point(lua_State *lua, KilnPoint point)
{
  lua_pushnumber(lua, point.x);
  lua_pushnumber(lua, point.z);
  return 2;
}

static int api_position(lua_State *lua)
{
  return push_point(lua, check_position(lua, 1)->at);
}

static int api_yaw(lua_State *lua)
{
  return kiln_api_push_number(lua, check_position(lua, 1)->yaw);
}

static int api_altitude(lua_State *lua)
{
  return kiln_api_push_number(lua, check_position(lua, 1)->altitude);
}

static int api_height(lua_State *lua)
{
  return kiln_api_push_number(
      lua, kiln_position_get_vector(kiln_sandbox_get_owner(lua), check_position(lua, 1)).y);
}

static int api_distance(lua_State *lua)
{
  const KilnPosition *from = check_position(lua, 1), *to = check_position(lua, 2);
  return kiln_api_push_number(lua, kiln_entity_measure_gap(kiln_sandbox_get_owner(lua), from, to));
}

static int api_locator(lua_State *lua)
{
  const KilnEntity *entity = kiln_api_check_entity(lua, 1);
  KilnVector place;
  double yaw;
  if (!kiln_locators_find(kiln_sandbox_get_owner(lua), entity, luaL_checkstring(lua, 2), &place, &yaw))
    return kiln_api_push_entity(lua, NULL);
  push_point(lua, kiln_vector_flatten(place));
  lua_pushnumber(lua, place.y);
  lua_pushnumber(lua, yaw);
  return 4;
}

static int api_velocity(lua_State *lua)
{
  const KilnWorld *world = kiln_api_get_world(lua);
  const KilnEntity *entity = kiln_api_check_entity(lua, 1);
  const KilnUnitMotion *motion = kiln_entity_get(world, entity, KILN_UNIT_MOTION);
  const KilnCharacter *character = kiln_entity_get(world, entity, KILN_CHARACTER);
  const KilnProjectile *projectile = kiln_entity_get(world, entity, KILN_PROJECTILE);
  if (motion != NULL && motion->gait == KILN_GAIT_WALKING)
    return push_point(lua, kiln_point_scale(motion->step, world->tick_rate));
  if (projectile != NULL && projectile->is_flying)
    return push_point(lua, kiln_vector_flatten(projectile->velocity));
  return push_point(lua, character != NULL ? character->velocity : (KilnPoint){0, 0});
}

static int api_is_walking(lua_State *lua)
{
  const KilnWorld *world = kiln_api_get_world(lua);
  const KilnEntity *entity = kiln_api_check_entity(lua, 1);
  const KilnUnitMotion *motion = kiln_entity_get(world, entity, KILN_UNIT_MOTION);
  const KilnCharacter *character = kiln_entity_get(world, entity, KILN_CHARACTER);
  gboolean is_driven =
      character != NULL && character->is_grounded && kiln_point_length(character->velocity) > 0;
  return kiln_api_push_boolean(lua, is_driven || (motion != NULL && motion->gait == KILN_GAIT_WALKING));
}

static int api_is_grounded(lua_State *lua)
{
  return kiln_api_push_boolean(
      lua, ((const KilnCharacter *)kiln_api_check_component(lua, 1, KILN_CHARACTER))->is_grounded);
}

static int api_reachable(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  const KilnUnitMotion *motion = kiln_api_check_component(lua, 1, KILN_UNIT_MOTION);
  KilnPoint from = check_position(lua, 1)->at, goal = kiln_api_check_point(lua, 2);
  kiln_sandbox_charge(lua, REACHABLE_CHARGE);
  return push_point(lua, kiln_nav_area_find_reachable(
                             kiln_nav_get_area(world->space->nav, motion->passability), from, goal));
}

static int check_passability(lua_State *lua, int index)
{
  const char *name = luaL_optstring(lua, index, "default");
  int passability = kiln_passabilities_find(kiln_api_get_world(lua)->passabilities, name);
  if (passability < 0)
    luaL_error(lua, _("there is no passability class called %s"), name);
  return passability;
}

/* The waypoints are copied into Lua's memory, since making their tables can raise. */
static int api_route(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnPoint from = kiln_space_clamp(world->space, kiln_api_check_point(lua, 1));
  KilnPoint goal = kiln_space_clamp(world->space, kiln_api_check_point(lua, 3));
  const KilnNavArea *area = kiln_nav_get_area(world->space->nav, check_passability(lua, 5));
  kiln_sandbox_charge(lua, ROUTE_CHARGE);
  KilnPoint *points = lua_newuserdatauv(lua, MAX_WAYPOINTS * sizeof(KilnPoint), 0);

  if (world->pathfinders[0] == NULL)
    world->pathfinders[0] = kiln_pathfinder_new();
  GArray *waypoints = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
  kiln_pathfinder_find(world->pathfinders[0], area, from, goal, waypoints);
  int count = (int)MIN(waypoints->len, MAX_WAYPOINTS);
  memcpy(points, waypoints->data, (gsize)count * sizeof(KilnPoint));
  g_array_unref(waypoints);

  lua_createtable(lua, count, 0);
  for (int i = 0; i < count; i++) {
    lua_createtable(lua, 0, 2);
    lua_pushnumber(lua, points[i].x);
    lua_setfield(lua, -2, "x");
    lua_pushnumber(lua, points[i].z);
    lua_setfield(lua, -2, "z");
    lua_rawseti(lua, -2, i + 1);
  }
  return 1;
}

/* Looks at points that are at most a cell apart, from edge to edge. */
static int api_is_clear(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnPoint centre = kiln_api_check_point(lua, 1);
  double width = kiln_api_check_number(lua, 3, 0, MAX_CLEAR_SIDE);
  double depth = kiln_api_check_number(lua, 4, 0, MAX_CLEAR_SIDE);
  const KilnNavArea *area = kiln_nav_get_area(world->space->nav, check_passability(lua, 5));
  double cell = kiln_nav_area_get_cell_size(area);
  int columns = (int)(width / cell) + 1, rows = (int)(depth / cell) + 1;

  for (int row = 0; row <= rows; row++) {
    kiln_sandbox_charge(lua, columns);
    for (int column = 0; column <= columns; column++) {
      KilnPoint point = {centre.x - width / 2 + width * column / columns,
                         centre.z - depth / 2 + depth * row / rows};
      if (!kiln_nav_area_is_open(area, point) ||
          (world->onlooker != 0 &&
           kiln_sight_get(world->space->sight, world->onlooker, point) == KILN_UNEXPLORED))
        return kiln_api_push_boolean(lua, FALSE);
    }
  }
  return kiln_api_push_boolean(lua, TRUE);
}

static int api_ground_height(lua_State *lua)
{
  KilnPoint at = kiln_api_check_point(lua, 1);
  return kiln_api_push_number(lua,
                              kiln_terrain_height_at(kiln_api_get_world(lua)->space->terrain, at.x, at.z));
}

static int api_water_depth(lua_State *lua)
{
  const KilnSpace *space = kiln_api_get_world(lua)->space;
  KilnPoint at = kiln_api_check_point(lua, 1);
  return kiln_api_push_number(lua, kiln_waters_get_depth(space->waters, at.x, at.z));
}

static int api_map_size(lua_State *lua)
{
  return push_point(lua, kiln_api_get_world(lua)->space->size);
}

const luaL_Reg kiln_api_place_readers[] = {
    {"altitude", api_altitude},
    {"distance", api_distance},
    {"ground_height", api_ground_height},
    {"height", api_height},
    {"is_clear", api_is_clear},
    {"is_grounded", api_is_grounded},
    {"is_walking", api_is_walking},
    {"locator", api_locator},
    {"map_size", api_map_size},
    {"position", api_position},
    {"reachable", api_reachable},
    {"route", api_route},
    {"velocity", api_velocity},
    {"water_depth", api_water_depth},
    {"yaw", api_yaw},
    {NULL, NULL},
};

static int api_set_position(lua_State *lua)
{
  KilnPosition *position = check_position(lua, 1);
  position->at = kiln_api_check_point(lua, 2);
  kiln_position_jump(kiln_sandbox_get_owner(lua), position);
  return 0;
}

static int api_set_yaw(lua_State *lua)
{
  KilnPosition *position = check_position(lua, 1);
  position->yaw = kiln_exact_wrap_angle(kiln_api_check_finite(lua, 2));
  kiln_position_commit(kiln_sandbox_get_owner(lua), position);
  return 0;
}

static int api_set_altitude(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnPosition *position = check_position(lua, 1);
  KilnCharacter *character = kiln_entity_get(world, position->entity, KILN_CHARACTER);
  position->altitude = kiln_api_check_number(lua, 2, -KILN_MAX_ALTITUDE, KILN_MAX_ALTITUDE);
  if (character != NULL)
    character->is_awake = TRUE;
  kiln_position_commit(world, position);
  return 0;
}

static double get_range(lua_State *lua, int index)
{
  return lua_isnoneornil(lua, index) ? 0 : kiln_api_check_number(lua, index, 0, KILN_MAX_COORDINATE);
}

static int api_walk_to(lua_State *lua)
{
  KilnUnitMotion *motion = kiln_api_check_component(lua, 1, KILN_UNIT_MOTION);
  KilnPoint goal = kiln_api_check_point(lua, 2);
  kiln_unit_motion_walk_to(kiln_sandbox_get_owner(lua), motion, goal, get_range(lua, 4));
  return 0;
}

static int api_approach(lua_State *lua)
{
  KilnUnitMotion *motion = kiln_api_check_component(lua, 1, KILN_UNIT_MOTION);
  KilnEntityId target = check_position(lua, 2)->entity->id;
  kiln_unit_motion_approach(kiln_sandbox_get_owner(lua), motion, target, get_range(lua, 3));
  return 0;
}

static int api_stop(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnEntity *entity = kiln_api_check_entity(lua, 1);
  KilnCharacter *character = kiln_entity_get(world, entity, KILN_CHARACTER);
  kiln_unit_motion_stop(world, entity);
  if (character != NULL)
    kiln_character_drive(world, character, (KilnPoint){0, 0});
  return 0;
}

static double check_speed(lua_State *lua, int index)
{
  return kiln_api_check_number(lua, index, -KILN_MAX_SPEED, KILN_MAX_SPEED);
}

static int api_drive(lua_State *lua)
{
  KilnCharacter *character = kiln_api_check_component(lua, 1, KILN_CHARACTER);
  double east = check_speed(lua, 2), north = check_speed(lua, 3);
  kiln_character_drive(kiln_sandbox_get_owner(lua), character, (KilnPoint){east, north});
  return 0;
}

static int api_jump(lua_State *lua)
{
  KilnCharacter *character = kiln_api_check_component(lua, 1, KILN_CHARACTER);
  character->rise_speed = check_speed(lua, 2);
  character->is_grounded &= character->rise_speed <= 0;
  kiln_character_drive(kiln_sandbox_get_owner(lua), character, character->velocity);
  return 0;
}

static int api_launch(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnProjectile *projectile = kiln_api_check_component(lua, 1, KILN_PROJECTILE);
  check_position(lua, 1);
  KilnPoint at = kiln_api_check_point(lua, 2);
  KilnVector aim = {at.x, kiln_api_check_finite(lua, 4), at.z};
  double speed = kiln_api_check_number(lua, 5, 0.01, KILN_MAX_COORDINATE);
  kiln_api_check_options(lua, 6, KILN_FILTER_KEYS);
  KilnFilter targets = kiln_api_read_filter(lua, 6);
  if (targets.layer < 0)
    targets.layer = world->layers.rays;
  return kiln_api_push_number(lua, kiln_projectile_launch(world, projectile, aim, speed, &targets));
}

const luaL_Reg kiln_api_place_changers[] = {
    {"approach", api_approach},
    {"drive", api_drive},
    {"jump", api_jump},
    {"launch", api_launch},
    {"set_altitude", api_set_altitude},
    {"set_position", api_set_position},
    {"set_yaw", api_set_yaw},
    {"stop", api_stop},
    {"walk_to", api_walk_to},
    {NULL, NULL},
};
