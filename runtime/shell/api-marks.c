/* Marking the world for one frame. */
#include "runtime/script/api.h"
#include "runtime/shell/shell-private.h"
#include "shared/base/limits.h"
#include "shared/formats/actor.h"

#define LINE_WIDTH 2.0f /* In the view's units. */

static float get_coordinate(lua_State *lua, int index, const char *key)
{
  if (lua_getfield(lua, index, key) != LUA_TNUMBER)
    luaL_argerror(lua, index, _("a place is an entity, or a table with x and z"));
  lua_pop(lua, 1);
  return (float)kiln_api_get_number_option(lua, index, key, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, 0);
}

static KilnMarkPlace check_place(lua_State *lua, int index)
{
  if (lua_istable(lua, index)) {
    float x = get_coordinate(lua, index, "x"), z = get_coordinate(lua, index, "z");
    return (KilnMarkPlace){0, x, z};
  }
  return (KilnMarkPlace){(KilnEntityId)kiln_api_check_number(lua, index, 1, G_MAXUINT32)};
}

/* White if it is absent. */
static guint32 check_colour(lua_State *lua, int index)
{
  KilnColour colour = KILN_WHITE;
  float *channels[] = {&colour.red, &colour.green, &colour.blue, &colour.alpha};
  if (!lua_isnoneornil(lua, index) && !lua_istable(lua, index) &&
      !kiln_colour_parse(luaL_checkstring(lua, index), &colour))
    luaL_argerror(lua, index, _("a colour is “#rrggbb”, “#rrggbbaa” or a list of numbers from 0 to 1"));

  guint32 packed = 0;
  for (int i = 0; i < (int)G_N_ELEMENTS(channels); i++) {
    float value = *channels[i];
    if (lua_istable(lua, index)) {
      value = lua_rawgeti(lua, index, i + 1) == LUA_TNUMBER ? (float)lua_tonumber(lua, -1) : value;
      lua_pop(lua, 1);
    }
    packed = packed << 8 | (guint32)roundf(fminf(fmaxf(value, 0), 1) * G_MAXUINT8);
  }
  return packed;
}

/* It is given in the game's units. */
static float check_width(lua_State *lua, int index)
{
  const KilnShell *shell = kiln_shell_from_lua(lua);
  if (lua_isnoneornil(lua, index))
    return LINE_WIDTH;
  return (float)kiln_api_check_number(lua, index, 0, KILN_MAX_COORDINATE) * kiln_gui_get_frame(shell).scale /
         shell->pixel_ratio;
}

static int add(lua_State *lua, const KilnMark *mark)
{
  kiln_shell_check_game(lua);
  if (!kiln_marks_add(kiln_shell_from_lua(lua)->marks, mark))
    luaL_error(lua, "%s", _("too many marks in one frame"));
  return 0;
}

static int api_mark_ring(lua_State *lua)
{
  KilnMark mark = {KILN_MARK_RING, check_place(lua, 1)};
  mark.size = (float)kiln_api_check_number(lua, 2, 0, KILN_MAX_COORDINATE);
  mark.colour = check_colour(lua, 3);
  mark.width = check_width(lua, 4);
  return add(lua, &mark);
}

static int api_mark_line(lua_State *lua)
{
  KilnMark mark = {KILN_MARK_LINE, check_place(lua, 1)};
  mark.end = check_place(lua, 2);
  mark.colour = check_colour(lua, 3);
  mark.width = check_width(lua, 4);
  return add(lua, &mark);
}

static int api_mark_rectangle(lua_State *lua)
{
  KilnPoint from = kiln_api_check_point(lua, 1), to = kiln_api_check_point(lua, 3);
  KilnMark mark = {KILN_MARK_RECTANGLE,
                   {0, (float)from.x, (float)from.z},
                   {0, (float)to.x, (float)to.z},
                   .width = LINE_WIDTH};
  mark.fill = lua_isnoneornil(lua, 5) ? 0 : check_colour(lua, 5);
  mark.colour = lua_isnoneornil(lua, 6) ? 0 : check_colour(lua, 6);
  return add(lua, &mark);
}

static int api_outline(lua_State *lua)
{
  luaL_checkinteger(lua, 1);
  return add(lua, &(KilnMark){KILN_MARK_OUTLINE, check_place(lua, 1)});
}

static int api_show_through(lua_State *lua)
{
  luaL_checkinteger(lua, 1);
  return add(lua, &(KilnMark){KILN_MARK_SEEN_THROUGH, check_place(lua, 1)});
}

static int api_show_actor(lua_State *lua)
{
  KilnMark mark = {KILN_MARK_ACTOR, check_place(lua, 2)};
  mark.actor.path = kiln_path_intern(KILN_ACTOR_FOLDER, kiln_shell_check_path(lua, 1));
  mark.actor.origin = kiln_sandbox_locate(lua);
  kiln_api_check_options(lua, 3, " yaw scale player ");
  mark.yaw =
      (float)kiln_api_get_number_option(lua, 3, "yaw", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, G_PI);
  mark.size = (float)kiln_api_get_number_option(lua, 3, "scale", KILN_LEAST_SCALE, KILN_MOST_SCALE, 1);
  mark.player = (int)kiln_api_get_number_option(lua, 3, "player", 0, KILN_MAX_PLAYERS, KILN_HUMAN_PLAYER);
  return add(lua, &mark);
}

static int api_show_ghost(lua_State *lua)
{
  kiln_shell_check_game(lua);
  const char *name = kiln_api_check_name(lua, 1);
  KilnPoint at = kiln_api_check_point(lua, 2);
  KilnMark mark = {
      KILN_MARK_GHOST, {0, (float)at.x, (float)at.z}, .width = LINE_WIDTH, .player = KILN_HUMAN_PLAYER};
  mark.yaw = (float)kiln_api_check_finite(lua, 4);
  mark.colour = check_colour(lua, 5);

  KilnWorld *world = kiln_shell_borrow_world(kiln_shell_from_lua(lua));
  const KilnParam *values =
      world != NULL ? kiln_templates_get(kiln_world_get_templates(world), name, kiln_sandbox_locate(lua))
                    : NULL;
  const KilnParam *actor = kiln_param_find(values, "VisualActor/Actor");
  if (actor != NULL)
    mark.actor = (KilnReference){kiln_path_intern(KILN_ACTOR_FOLDER, actor->value), actor->origin};
  if (mark.actor.path == NULL)
    return luaL_error(lua, _("the template “%s” has no actor"), name);
  return add(lua, &mark);
}

const luaL_Reg kiln_shell_api_marks[] = {
    {"mark_line", api_mark_line},       {"mark_rectangle", api_mark_rectangle},
    {"mark_ring", api_mark_ring},       {"outline", api_outline},
    {"show_actor", api_show_actor},     {"show_ghost", api_show_ghost},
    {"show_through", api_show_through}, {NULL, NULL},
};
