/* The editor's Lua API: every tool and command, under the global `editor`. The console and `kiln script` both
 * run on this. Globals last from one run to the next. */
#pragma once
#include "editor/tools/command.h"

typedef struct KilnEditorLua KilnEditorLua;

typedef struct {
  KilnProject *project;
  gint64 max_instructions; /* In one run. */
  double max_seconds;      /* Of one run; 0 for no limit. */
  void (*print)(const char *line, gpointer data);
  gpointer print_data;
} KilnEditorLuaDesc;

KilnEditorLua *kiln_editor_lua_new(const KilnEditorLuaDesc *desc);
void kiln_editor_lua_free(KilnEditorLua *script);

typedef struct {
  const char *source;
  const char *name;      /* In errors. It ends in ".lua". */
  const char *step_name; /* If the run makes several steps, they become one with this name. */
  gboolean shows_values; /* The source may be an expression, whose values are printed. */
  KilnToolbox *toolbox;  /* Of the map to start on. With NULL, the start map is opened when one is needed. */
  const char *last_map;  /* Set to the interned path of a map that the script opened and ended on. */
} KilnEditorLuaRun;

/* After a failure, whatever the run did since it last saved is undone. */
gboolean kiln_editor_lua_run(KilnEditorLua *script, KilnEditorLuaRun *run, GError **error);

/* Every KilnCommand that a script can call, by name. */
GPtrArray *kiln_editor_lua_list_commands(void);
char *kiln_editor_lua_dup_function_name(const KilnCommand *command);

/* Like "editor.height(x, z)". */
char *kiln_editor_lua_dup_signature(const KilnCommand *command);

/* The source in a file outside the project. */
char *kiln_editor_lua_read_file(const char *filename, GError **error);

/* A manual page in Markdown. */
char *kiln_editor_lua_dup_reference(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnEditorLua, kiln_editor_lua_free)
