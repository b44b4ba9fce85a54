/* Checked reads of what a script passes. Each raises a Lua error that names the argument or the option. */
#pragma once
#include "runtime/mapgen/grid.h"
#include "runtime/script/sandbox.h"

#include <math.h>

/* As a fallback: the option must be given. */
#define KILN_REQUIRED NAN

double kiln_argument_number(lua_State *lua, int index, const char *name, double min, double max);
int kiln_argument_integer(lua_State *lua, int index, const char *name, int min, int max);
KilnGridPoint kiln_argument_point(lua_State *lua, int index, const char *name);

/* The rest read the table that is the first argument. `known` lists its keys, with ", " between. */
void kiln_options_check(lua_State *lua, const char *known);
gboolean kiln_option_is_given(lua_State *lua, const char *key);
double kiln_option_number(lua_State *lua, const char *key, double min, double max, double fallback);
int kiln_option_integer(lua_State *lua, const char *key, int min, int max, double fallback);
KilnGridPoint kiln_option_point(lua_State *lua, const char *key);

/* One short line of UTF-8, lent by the table. */
const char *kiln_option_text(lua_State *lua, const char *key);

/* Leaves `colour` alone if the option is absent. */
void kiln_option_colour(lua_State *lua, const char *key, double colour[3]);
