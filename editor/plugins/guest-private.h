#pragma once
#include "editor/plugins/guest.h"
#include "editor/script/script-private.h"

/* In the registry: a table from each feature's name to the table that declared it. */
#define KILN_DECLARATIONS_KEY "kiln.declarations"

struct KilnGuest {
  KilnEditorLua script; /* It comes first, since the sandbox's owner is both this and the guest. */
  KilnPlugin *plugin;
  gboolean is_describing; /* Its declarations become the plugin's features. */
  gboolean is_loaded;
  KilnPluginJob *job; /* These two are those in progress, or NULL. */
  KilnGuestCall *call;

  GError *refusal;      /* The latest reason that was raised for turning down the input. */
  KilnOrigin malformed; /* Where a script of the call in progress did not compile. */

  /* What a binding is reading while Lua may raise an error. */
  gpointer held;
  GDestroyNotify free_held;
};

static inline KilnGuest *kiln_guest_get(lua_State *lua)
{
  return kiln_sandbox_get_owner(lua);
}

/* Keeps `data`, which may be NULL, until the next call of this; and returns it. */
gpointer kiln_guest_hold(lua_State *lua, gpointer data, GDestroyNotify destroy);

/* The first is the place for an error that the second then raises, as a refusal. */
GError **kiln_guest_prepare_refusal(lua_State *lua);
int kiln_guest_refuse(lua_State *lua);

/* A string argument that is UTF-8 with no zero byte. The second gives `fallback` for nil. */
const char *kiln_guest_check_text(lua_State *lua, int index);
const char *kiln_guest_opt_text(lua_State *lua, int index, const char *fallback);

/* Takes `bytes`. */
void kiln_guest_push_bytes(lua_State *lua, GBytes *bytes);

/* Each is a set of functions for the table `kiln`. */
extern const luaL_Reg kiln_guest_declaring_functions[], kiln_guest_data_functions[],
    kiln_guest_terrain_functions[];

/* Pushes the table that a job's function is given. */
void kiln_guest_push_job(lua_State *lua);
