/* One running Lua file of the GUI: a mode on the stack, an overlay or a script. */
#pragma once
#include "runtime/gui/page.h"
#include "runtime/script/plain.h"
#include "runtime/shell/shell.h"

typedef struct {
  const char *path; /* Interned. */
  KilnSandbox *sandbox;
  int self, data, page_object; /* References in the registry, or 0. */
  KilnPage *page;              /* Or NULL. Its object owns it. */
  gboolean has_failed;         /* It is called no more, and is about to be removed. */

  /* As `self` had them after the last call. */
  gboolean shows_below, shows_world, runs_world, handles_pointer;
  GPtrArray *contexts; /* Interned names. */
} KilnMode;

/* A handler, and what pushes its arguments and returns how many. */
typedef struct {
  const char *handler;
  int (*push)(lua_State *lua, gconstpointer data);
  gconstpointer data;
} KilnCall;

/* Of a string or NULL, of a double, and of an int that is a reference or 0. */
int kiln_call_push_text(lua_State *lua, gconstpointer text);
int kiln_call_push_number(lua_State *lua, gconstpointer number);
int kiln_call_push_reference(lua_State *lua, gconstpointer reference);

/* Its `self` is a new table that falls back on the file's. Takes the reference `data`. It may have failed. */
KilnMode *kiln_mode_new(KilnShell *shell, const char *path, int data);

/* The file is run again, and what it returns is `self`. */
KilnMode *kiln_mode_new_script(KilnShell *shell, const char *path);
void kiln_mode_free(gpointer data);

/* TRUE if the mode has that handler, and it returned true. */
gboolean kiln_mode_call(KilnShell *shell, KilnMode *mode, KilnCall call);

/* Calls the handlers of its page's widgets. */
void kiln_mode_deliver(KilnShell *shell, KilnMode *mode);
