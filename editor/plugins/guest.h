/* A Lua plugin's code, running in a sandbox of its own. An error in it disables the plugin. Turning down bad
 * input, as kiln.fail and the editor's functions do, is only a failure of that one call. */
#pragma once
#include "editor/plugins/job.h"

typedef struct lua_State lua_State;

#define KILN_MAIN_SCRIPT "main.lua"

/* Runs the top level of the plugin's code, and adds the features that it declares. */
gboolean kiln_guest_declare(KilnPlugin *plugin, GError **error);

/* In a new state, so on any thread. */
gboolean kiln_guest_run_job(KilnPluginJob *job, GError **error);

/* A state that lasts from one edit to the next, and has the table `editor`. */
typedef struct KilnGuest KilnGuest;

KilnGuest *kiln_guest_new(KilnPlugin *plugin, KilnProject *project,
                          void (*print)(const char *line, gpointer data), gpointer print_data,
                          GError **error);
void kiln_guest_free(KilnGuest *guest);

typedef struct {
  const KilnFeature *feature;
  const char *function; /* Its member of that name is called, if it has one. */
  KilnToolbox *toolbox; /* May be NULL. */
  KilnTransaction *transaction;
  GHashTable *values; /* The last argument. */

  /* Pushes an argument to go before it. May be NULL. */
  void (*push_event)(lua_State *lua, gconstpointer event);
  gconstpointer event;

  char *notice;         /* Set to the text that the function returned, for the caller to free. */
  const char *last_map; /* Set to the interned path of a map that it opened and ended on. */
} KilnGuestCall;

/* All that the function edits goes into the call's transaction, which stays open. */
gboolean kiln_guest_call(KilnGuest *guest, KilnGuestCall *call, GError **error);

/* As the table that Lua plugins know. */
void kiln_guest_push_grid(lua_State *lua, const KilnGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnGuest, kiln_guest_free)
