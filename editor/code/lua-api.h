/* The API that a script has, as the annotations in data/lua/ describe it. */
#pragma once
#include <glib.h>

/* A function, or a class. So are their members: parameters and results, or fields. */
typedef struct {
  char *name, *type, *help; /* A class's type is its parent. Each may be "". */
  GPtrArray *members, *results;
} KilnApiEntry;

typedef struct {
  GHashTable *functions; /* Of `kiln`, by their own names. */
  GHashTable *classes;
  const char *script_class; /* Whose functions the file can define, or NULL. */
  gboolean is_certain;      /* FALSE for a library, which any kind of script might use. */
} KilnApi;

/* Goes by the script's folder. Lives for ever; for the main thread alone. */
const KilnApi *kiln_api_for_script(const char *path);

/* Those that a type such as "kiln.Query" has, with the inherited ones. Lends the KilnApiEntry elements. */
GPtrArray *kiln_api_list_fields(const KilnApi *api, const char *type);

/* Like "(template, options?) → kiln.Entity". */
char *kiln_api_dup_signature(const KilnApiEntry *function);

/* Pango markup: the whole signature with one parameter, or -1 for none, in bold; and the help. */
char *kiln_api_dup_help(const KilnApiEntry *function, int parameter);

/* The globals that scripts have; and the members of one of them, or NULL. Words with a space around each. */
extern const char kiln_lua_globals[];
const char *kiln_lua_get_library(const char *name);
