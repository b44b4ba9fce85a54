/* Range queries, ray and shape tests, watches and the fog of war. */
#include "runtime/script/api.h"

#define AREA_KEYS " near x z radius"

/* In instructions. */
enum {
  QUERY_CHARGE = 50,
  MATCH_CHARGE = 8,
  ENTITIES_PER_INSTRUCTION = 4
};

typedef struct {
  KilnFilter filter;
  gboolean has_centre;
  KilnPoint centre;
  double radius;
} Query;

static Query read_query(lua_State *lua)
{
  const double far = KILN_MAX_COORDINATE;
  kiln_api_check_options(lua, 1, AREA_KEYS KILN_FILTER_KEYS);
  kiln_sandbox_charge(lua, QUERY_CHARGE);
  Query query = {.filter = kiln_api_read_filter(lua, 1)};
  query.centre.x = kiln_api_get_number_option(lua, 1, "x", -far, far, NAN);
  query.centre.z = kiln_api_get_number_option(lua, 1, "z", -far, far, NAN);
  query.radius = kiln_api_get_number_option(lua, 1, "radius", 0, INFINITY, INFINITY);
  if (kiln_api_push_option(lua, 1, "near")) {
    const KilnPosition *position = kiln_api_check_component(lua, lua_gettop(lua), KILN_POSITION);
    query.centre = position->at;
    query.filter.also_except = position->entity->id;
  }

  query.has_centre = !isnan(query.centre.x) && !isnan(query.centre.z);
  if (!query.has_centre && !(isnan(query.centre.x) && isnan(query.centre.z) && query.radius == INFINITY))
    luaL_error(lua, "%s", _("a query with a radius needs “near”, or both “x” and “z”"));
  query.radius = fmin(query.radius, 4 * far);
  return query;
}

/* As much as looking at everything in the circle would cost, if entities lay evenly. */
static void charge_for_area(lua_State *lua, const KilnWorld *world, double radius)
{
  double share = fmin(4 * radius * radius / (world->space->size.x * world->space->size.z), 1);
  kiln_sandbox_charge(lua, (gint64)(share * world->entities.length / ENTITIES_PER_INSTRUCTION));
}

static int api_find_all(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  Query query = read_query(lua);
  charge_for_area(lua, world, query.radius);
  const GArray *matches = query.has_centre
                              ? kiln_query_circle(world, query.centre, query.radius, &query.filter)
                              : kiln_query_all(world, &query.filter);
  kiln_sandbox_charge(lua, (gint64)matches->len * MATCH_CHARGE);
  lua_createtable(lua, (int)matches->len, 0);
  for (guint i = 0; i < matches->len; i++) {
    lua_pushinteger(lua, g_array_index(matches, KilnMatch, i).entity->id);
    lua_rawseti(lua, -2, i + 1);
  }
  return 1;
}

static int api_find_nearest(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  Query query = read_query(lua);
  if (!query.has_centre)
    luaL_error(lua, "%s", _("the query needs “near”, or both “x” and “z”"));
  const KilnEntity *nearest = kiln_query_nearest(world, query.centre, query.radius, &query.filter);
  if (nearest == NULL)
    charge_for_area(lua, world, query.radius);
  return kiln_api_push_entity(lua, nearest);
}

static KilnVector read_vector(lua_State *lua, const char *key)
{
  const double far = KILN_MAX_COORDINATE;
  int table = kiln_api_push_option(lua, 1, key);
  KilnVector vector = {NAN, NAN, NAN};
  if (table != 0 && lua_istable(lua, table)) {
    vector.x = kiln_api_get_number_option(lua, table, "x", -far, far, NAN);
    vector.y = kiln_api_get_number_option(lua, table, "y", -far, far, NAN);
    vector.z = kiln_api_get_number_option(lua, table, "z", -far, far, NAN);
  }
  if (isnan(vector.x + vector.y + vector.z))
    luaL_error(lua, _("“%s” must be a table with x, y and z"), key);
  return vector;
}

static void push_vector(lua_State *lua, KilnVector vector)
{
  const double parts[] = {vector.x, vector.y, vector.z};
  const char *const keys[] = {"x", "y", "z"};
  lua_newtable(lua);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    lua_pushnumber(lua, parts[i]);
    lua_setfield(lua, -2, keys[i]);
  }
}

static int api_trace(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  kiln_api_check_options(lua, 1, " from to radius terrain" KILN_FILTER_KEYS);
  KilnSweep sweep = {.from = read_vector(lua, "from")};
  sweep.to = read_vector(lua, "to");
  sweep.radius = kiln_api_get_number_option(lua, 1, "radius", 0, 100, 0);
  gboolean meets_terrain = !kiln_api_push_option(lua, 1, "terrain") || lua_toboolean(lua, -1);
  KilnFilter filter = kiln_api_read_filter(lua, 1);
  if (filter.layer < 0)
    filter.layer = world->layers.rays;

  KilnVector way = kiln_vector_sub(sweep.to, sweep.from);
  kiln_sandbox_charge(lua, (gint64)((QUERY_CHARGE + fmin(kiln_vector_length(way), world->space->size.x)) *
                                    (1 + sweep.radius)));
  KilnHit hit;
  if (!kiln_query_sweep(world, &sweep, &filter, meets_terrain, &hit))
    return kiln_api_push_entity(lua, NULL);

  push_vector(lua, kiln_vector_add(sweep.from, kiln_vector_scale(way, hit.contact.share)));
  push_vector(lua, hit.contact.normal);
  lua_setfield(lua, -2, "normal");
  lua_pushnumber(lua, kiln_vector_length(way) * hit.contact.share);
  lua_setfield(lua, -2, "distance");
  kiln_api_push_entity(lua, hit.entity);
  lua_setfield(lua, -2, "entity");
  return 1;
}

static int api_sight(lua_State *lua)
{
  static const char *const names[] = {
      [KILN_UNEXPLORED] = "unexplored", [KILN_EXPLORED] = "explored", [KILN_VISIBLE] = "visible"};
  const KilnWorld *world = kiln_api_get_world(lua);
  int player = kiln_api_check_player(lua, 1);
  luaL_argcheck(lua, world->onlooker == 0 || world->onlooker == player, 1,
                _("an AI knows only its own sight"));
  lua_pushstring(lua, names[kiln_sight_get(world->space->sight, player, kiln_api_check_point(lua, 2))]);
  return 1;
}

const luaL_Reg kiln_api_query_readers[] = {{"find_all", api_find_all},
                                           {"find_nearest", api_find_nearest},
                                           {"sight", api_sight},
                                           {"trace", api_trace},
                                           {NULL, NULL}};

static int api_watch(lua_State *lua)
{
  KilnEntity *entity = ((KilnPosition *)kiln_api_check_component(lua, 1, KILN_POSITION))->entity;
  KilnWatch watch = {.message = kiln_api_check_name(lua, 2)};
  kiln_api_check_options(lua, 3, " radius" KILN_FILTER_KEYS);
  if (lua_isnil(lua, 3)) {
    kiln_watches_remove(entity, watch.message);
    return 0;
  }
  watch.radius = kiln_api_get_number_option(lua, 3, "radius", 0, KILN_MAX_COORDINATE, NAN);
  if (isnan(watch.radius))
    luaL_error(lua, "%s", _("a watch needs a radius"));
  watch.filter = kiln_api_read_filter(lua, 3);
  kiln_watches_add(kiln_sandbox_get_owner(lua), entity, &watch);
  return 0;
}

static int api_occupants(lua_State *lua)
{
  const GArray *occupants =
      ((const KilnTriggerRegion *)kiln_api_check_component(lua, 1, KILN_TRIGGER_REGION))->occupants;
  kiln_sandbox_charge(lua, occupants->len);
  lua_createtable(lua, (int)occupants->len, 0);
  for (guint i = 0; i < occupants->len; i++) {
    lua_pushinteger(lua, g_array_index(occupants, KilnEntityId, i));
    lua_rawseti(lua, -2, i + 1);
  }
  return 1;
}

static int api_show_fog(lua_State *lua)
{
  int player = lua_isnoneornil(lua, 1) ? 0 : kiln_api_check_player(lua, 1);
  kiln_api_get_world(lua)->fog_player = player;
  return 0;
}

const luaL_Reg kiln_api_query_changers[] = {
    {"occupants", api_occupants}, {"show_fog", api_show_fog}, {"watch", api_watch}, {NULL, NULL}};
