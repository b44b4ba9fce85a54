/* The camera, and what lies where in its view. */
#include "runtime/input/navigator.h"
#include "runtime/script/api.h"
#include "runtime/shell/shell-private.h"
#include "shared/base/limits.h"
#include "shared/terrain/surface.h"

/* From two arguments in the game's units. */
static vec2s check_view_point(lua_State *lua, int index)
{
  KilnPoint point = kiln_api_check_point(lua, index);
  return kiln_gui_to_view(kiln_shell_from_lua(lua), (vec2s){{(float)point.x, (float)point.z}});
}

static int push_view_point(lua_State *lua, vec2s point)
{
  point = kiln_gui_from_view(kiln_shell_from_lua(lua), point);
  lua_pushnumber(lua, point.x);
  lua_pushnumber(lua, point.y);
  return 2;
}

static int api_view_size(lua_State *lua)
{
  KilnGuiFrame frame = kiln_gui_get_frame(kiln_shell_from_lua(lua));
  lua_pushnumber(lua, frame.box.width / frame.scale);
  lua_pushnumber(lua, frame.box.height / frame.scale);
  return 2;
}

static int api_pointer(lua_State *lua)
{
  const KilnShell *shell = kiln_shell_from_lua(lua);
  const KilnMode *top = kiln_modes_get_top(shell);
  if (!shell->has_pointer)
    return 0;
  vec2s point = {{shell->pointer.x, shell->pointer.y}}, pixel = glms_vec2_scale(point, shell->pixel_ratio);
  gboolean is_covered = top != NULL && top->page != NULL && kiln_page_covers(top->page, pixel.x, pixel.y);
  return push_view_point(lua, point) + kiln_api_push_boolean(lua, is_covered);
}

static int api_pick(lua_State *lua)
{
  kiln_shell_check_game(lua);
  KilnEntityId id = kiln_shell_pick(kiln_shell_from_lua(lua), check_view_point(lua, 1));
  if (id != 0)
    lua_pushinteger(lua, id);
  else
    lua_pushnil(lua);
  return 1;
}

static int api_pick_box(lua_State *lua)
{
  kiln_shell_check_game(lua);
  vec2s corner = check_view_point(lua, 1), opposite = check_view_point(lua, 3);
  GArray *ids = kiln_shell_pick_rectangle(kiln_shell_from_lua(lua), corner, opposite);
  JsonArray *array = json_array_sized_new(ids->len);
  for (guint i = 0; i < ids->len; i++)
    json_array_add_int_element(array, g_array_index(ids, KilnEntityId, i));
  g_array_unref(ids);
  return kiln_shell_push_array(lua, array);
}

static int api_ground_at(lua_State *lua)
{
  KilnGame *game = kiln_shell_check_game(lua);
  vec2s point = check_view_point(lua, 1);
  vec3s ground;
  if (!kiln_terrain_cast_ray(kiln_game_get_terrain(game),
                             kiln_view_get_ray(kiln_game_get_view(game), point.x, point.y), &ground))
    return 0;
  lua_pushnumber(lua, ground.x);
  lua_pushnumber(lua, ground.z);
  lua_pushnumber(lua, ground.y);
  return 3;
}

static int push_projected(lua_State *lua, vec3s point)
{
  vec2s projected;
  if (!kiln_view_project(kiln_game_get_view(kiln_shell_check_game(lua)), point, &projected))
    return 0;
  return push_view_point(lua, projected);
}

static int api_project(lua_State *lua)
{
  const KilnTerrain *terrain = kiln_game_get_terrain(kiln_shell_check_game(lua));
  KilnPoint at = kiln_api_check_point(lua, 1);
  double y =
      lua_isnoneornil(lua, 3) ? kiln_terrain_height_at(terrain, at.x, at.z) : kiln_api_check_finite(lua, 3);
  return push_projected(lua, kiln_vec3((float)at.x, (float)y, (float)at.z));
}

static int api_drawn_place(lua_State *lua)
{
  KilnGame *game = kiln_shell_check_game(lua);
  KilnEntityId id = (KilnEntityId)luaL_checkinteger(lua, 1);
  KilnWhereabouts place;
  if (!kiln_scene_locate(kiln_game_get_scene(game), id, kiln_game_get_seconds(game), &place))
    return 0;
  lua_pushnumber(lua, place.position.x);
  lua_pushnumber(lua, place.position.z);
  lua_pushnumber(lua, place.position.y);
  return 3;
}

static int api_project_entity(lua_State *lua)
{
  KilnGame *game = kiln_shell_check_game(lua);
  KilnEntityId id = (KilnEntityId)luaL_checkinteger(lua, 1);
  double share = lua_isnoneornil(lua, 2) ? 1 : kiln_api_check_finite(lua, 2);
  KilnWhereabouts place;
  if (!kiln_scene_locate(kiln_game_get_scene(game), id, kiln_game_get_seconds(game), &place))
    return 0;
  if (!kiln_box_is_empty(place.bounds))
    place.position.y += (float)share * place.bounds.max.y;
  return push_projected(lua, place.position);
}

typedef struct {
  vec3s target;
  float distance;
} Focus;

static Focus find_focus(KilnGame *game)
{
  const KilnView *view = kiln_game_get_view(game);
  vec3s target = kiln_view_find_ground(view, kiln_game_get_terrain(game), view->width / 2, view->height / 2);
  return (Focus){target, glms_vec3_distance(target, view->camera.eye)};
}

static int api_camera(lua_State *lua)
{
  KilnGame *game = kiln_shell_check_game(lua);
  const KilnCamera *camera = &kiln_game_get_view(game)->camera;
  Focus focus = find_focus(game);
  const struct {
    const char *key;
    float value;
  } members[] = {{"x", focus.target.x}, {"z", focus.target.z},    {"y", focus.target.y},
                 {"yaw", camera->yaw},  {"pitch", camera->pitch}, {"distance", focus.distance},
                 {"span", camera->span}};
  lua_newtable(lua);
  for (gsize i = 0; i < G_N_ELEMENTS(members); i++) {
    lua_pushnumber(lua, members[i].value);
    lua_setfield(lua, -2, members[i].key);
  }
  return 1;
}

static float get_option(lua_State *lua, const char *key, double min, double max, double fallback)
{
  return (float)kiln_api_get_number_option(lua, 1, key, min, max, fallback);
}

static int api_set_camera(lua_State *lua)
{
  const double far = KILN_MAX_COORDINATE, steepest = KILN_PI / 2 + 1e-6;
  KilnGame *game = kiln_shell_check_game(lua);
  const KilnTerrain *terrain = kiln_game_get_terrain(game);
  kiln_api_check_options(lua, 1, " x z y yaw pitch distance span ");
  KilnCamera camera = kiln_game_get_view(game)->camera;
  Focus focus = find_focus(game);
  focus.target.x = get_option(lua, "x", -far, far, focus.target.x);
  focus.target.z = get_option(lua, "z", -far, far, focus.target.z);
  focus.target.y =
      get_option(lua, "y", -far, far, kiln_terrain_height_at(terrain, focus.target.x, focus.target.z));
  focus.distance = get_option(lua, "distance", 0, far, focus.distance);
  camera.yaw = get_option(lua, "yaw", -far, far, camera.yaw);
  camera.pitch = get_option(lua, "pitch", -steepest, steepest, camera.pitch);
  camera.span = get_option(lua, "span", 0, KILN_MOST_SPAN, camera.span);
  camera.span = camera.span > 0 ? fmaxf(camera.span, KILN_LEAST_SPAN) : 0;

  camera.eye = kiln_ray_at((KilnRay){focus.target, kiln_camera_get_axes(&camera).forward}, -focus.distance);
  kiln_camera_stay_above_ground(&camera, terrain);
  if (!kiln_game_is_flying(game))
    kiln_game_get_view(game)->camera = camera;
  return 0;
}

static int api_play_camera_path(lua_State *lua)
{
  return kiln_api_push_boolean(lua, kiln_game_fly(kiln_shell_check_game(lua), luaL_optstring(lua, 1, "")));
}

static int api_is_camera_flying(lua_State *lua)
{
  return kiln_api_push_boolean(lua, kiln_game_is_flying(kiln_shell_check_game(lua)));
}

const luaL_Reg kiln_shell_api_view[] = {
    {"camera", api_camera},
    {"drawn_place", api_drawn_place},
    {"ground_at", api_ground_at},
    {"is_camera_flying", api_is_camera_flying},
    {"pick", api_pick},
    {"pick_box", api_pick_box},
    {"play_camera_path", api_play_camera_path},
    {"pointer", api_pointer},
    {"project", api_project},
    {"project_entity", api_project_entity},
    {"set_camera", api_set_camera},
    {"view_size", api_view_size},
    {NULL, NULL},
};
