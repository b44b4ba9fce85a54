#pragma once
#include "editor/script/script.h"
#include "runtime/script/sandbox.h"
#include "shared/base/json.h"

struct KilnEditorLua {
  KilnEditorLuaDesc desc;
  KilnSandbox *sandbox;
  GPtrArray *log;
  guint64 random_state;
  int environment; /* These two are references in the registry. */
  int show;
  gboolean is_plugin; /* It keeps within the project, and within one step of the history. */

  /* Of the run in progress. */
  KilnEditorLuaRun *run;
  KilnToolbox *toolbox;
  KilnToolbox *own_toolbox; /* With its stage, for a map that the script opened. */
  guint first_step;         /* The history's position that a failure goes back to. */
  gint64 deadline;          /* Monotonic microseconds, or 0. */

  /* Held here, not on the stack, because Lua may raise an error while they are read. */
  JsonNode *result;
  GError *error;
};

/* Around every run. The second lets go of a map that the script opened. */
void kiln_editor_lua_begin_run(KilnEditorLua *script, KilnEditorLuaRun *run);
void kiln_editor_lua_end_run(KilnEditorLua *script, gboolean has_worked);

gboolean kiln_editor_lua_open_map(KilnEditorLua *script, const char *path, GError **error);

/* Opens the start map if the script has no map yet. */
gboolean kiln_editor_lua_need_map(KilnEditorLua *script, GError **error);

void kiln_editor_lua_flush_log(KilnEditorLua *script);

/* Pushes the table `editor`. */
void kiln_editor_lua_push_api(lua_State *lua);
