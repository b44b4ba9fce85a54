/* The `kiln` table of the simulation and of the AI, which data/lua/ documents. The sandbox's owner is the
 * KilnWorld. Each api-*.c has one subject, and lists what only reads apart from what changes the world. */
#pragma once
#include "runtime/script/sandbox.h"
#include "runtime/sim/world-private.h"

void kiln_api_open_for_simulation(lua_State *lua);
void kiln_api_open_for_reading(lua_State *lua);

extern const luaL_Reg kiln_api_entity_readers[], kiln_api_entity_changers[], kiln_api_component_readers[],
    kiln_api_component_changers[], kiln_api_place_readers[], kiln_api_place_changers[],
    kiln_api_query_readers[], kiln_api_query_changers[], kiln_api_event_readers[], kiln_api_event_changers[],
    kiln_api_scene_readers[], kiln_api_scene_changers[], kiln_api_environment_readers[],
    kiln_api_environment_changers[], kiln_api_story_readers[], kiln_api_tile_readers[],
    kiln_api_tile_changers[];

/* Every list of readers, and then NULL. */
extern const luaL_Reg *const kiln_api_readers[];

/* These raise a Lua error where they cannot give a result. `index` counts from the bottom of the stack. */

KilnWorld *kiln_api_get_world(lua_State *lua);

/* Frees `error`, and raises its message. */
int kiln_api_raise(lua_State *lua, GError *error);

/* Interned. It serves any Lua state. */
const char *kiln_api_check_name(lua_State *lua, int index);

double kiln_api_check_number(lua_State *lua, int index, double min, double max);
double kiln_api_check_finite(lua_State *lua, int index);

/* From two arguments. */
KilnPoint kiln_api_check_point(lua_State *lua, int index);

int kiln_api_check_player(lua_State *lua, int index);
int kiln_api_check_layer(lua_State *lua, int index);
const KilnDescription *kiln_api_check_description(lua_State *lua, int index);

/* The first gives NULL for nil, for one that has gone, and for one that an AI cannot see. */
KilnEntity *kiln_api_find_entity(lua_State *lua, int index);
KilnEntity *kiln_api_check_entity(lua_State *lua, int index);
void *kiln_api_check_component(lua_State *lua, int index, KilnNativeKind kind);

/* Tables of options. `keys` has a space before and after each key that is allowed. The table may be absent.
 */
void kiln_api_check_options(lua_State *lua, int index, const char *keys);

/* Pushes the option, and gives its index; or gives 0 if it is absent, and pushes nothing. */
int kiln_api_push_option(lua_State *lua, int index, const char *key);
double kiln_api_get_number_option(lua_State *lua, int index, const char *key, double min, double max,
                                  double fallback);
const char *kiln_api_get_name_option(lua_State *lua, int index, const char *key);

#define KILN_FILTER_KEYS " class component player layer seen_by except "

/* From the options that KILN_FILTER_KEYS lists. */
KilnFilter kiln_api_read_filter(lua_State *lua, int index);

/* Each returns 1, the count of results. */
int kiln_api_push_entity(lua_State *lua, const KilnEntity *entity);
int kiln_api_push_number(lua_State *lua, double value);
int kiln_api_push_boolean(lua_State *lua, gboolean value);

/* Gives the entity the component if it lacks it, and sets the fields in the table at `index`, if there is
 * one. With a NULL `entity` it only checks them. Nothing is started or indexed. */
void kiln_api_configure(lua_State *lua, KilnEntity *entity, const KilnDescription *description, int index);
