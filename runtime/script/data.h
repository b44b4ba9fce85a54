/* Typed reads from a Lua data file: one that returns a table. A key is a path such as "sight.cell_size" or
 * "waves.2.count". */
#pragma once
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

typedef struct KilnLuaData KilnLuaData;

/* Runs the file in a Lua state of its own. Never NULL: an absent file holds nothing, and so does a broken
 * one, which is reported. `problems` is borrowed. */
KilnLuaData *kiln_lua_data_load(KilnVfs *vfs, const char *path, KilnProblems *problems);
void kiln_lua_data_free(KilnLuaData *data);

/* An absent key gives `fallback`. So does a value of the wrong type or out of range, which is reported. */
double kiln_lua_data_get_number(KilnLuaData *data, const char *key, double min, double max, double fallback);
int kiln_lua_data_get_integer(KilnLuaData *data, const char *key, int min, int max, int fallback);
gboolean kiln_lua_data_get_boolean(KilnLuaData *data, const char *key, gboolean fallback);

/* The result is interned. */
const char *kiln_lua_data_get_text(KilnLuaData *data, const char *key, const char *fallback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnLuaData, kiln_lua_data_free)
