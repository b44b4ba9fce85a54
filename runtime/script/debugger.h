/* Breakpoints and stepping. A script that stops blocks its own thread; every call here is for another one,
 * unless it says otherwise. Debugging never changes what a game does. */
#pragma once
#include "runtime/base/reading.h"
#include "shared/base/error.h"

typedef struct KilnDebugger KilnDebugger;

typedef struct {
  KilnOrigin origin;
  int first_line;      /* Of the function. */
  KilnReading *values; /* Named after the function. Its children are the locals, and then the upvalues. */
} KilnStackFrame;

typedef enum {
  KILN_DEBUG_CONTINUE,
  KILN_DEBUG_STEP_INTO,
  KILN_DEBUG_STEP_OVER,
  KILN_DEBUG_STEP_OUT,
} KilnDebugStep;

KilnDebugger *kiln_debugger_new(void);
void kiln_debugger_free(KilnDebugger *debugger);

/* Replaces them all with these KilnOrigin elements. */
void kiln_debugger_set_breakpoints(KilnDebugger *debugger, const GArray *breakpoints);

/* Breakpoints then stop only scripts that run for that entity. 0 stands for any. */
void kiln_debugger_set_entity(KilnDebugger *debugger, guint32 entity);

/* While it is muted, nothing stops, and a script that had stopped goes on. */
void kiln_debugger_set_muted(KilnDebugger *debugger, gboolean is_muted);

gboolean kiln_debugger_has_stopped(KilnDebugger *debugger);

/* The KilnStackFrame elements of the script that has stopped, innermost first; NULL if none has. Each stop
 * has an array of its own, which never changes. The caller owns a reference. */
GArray *kiln_debugger_dup_stack(KilnDebugger *debugger);

/* The same, once a script has stopped. */
GArray *kiln_debugger_wait_for_stop(KilnDebugger *debugger);
void kiln_debugger_resume(KilnDebugger *debugger, KilnDebugStep step);

/* Nothing stops again until the tick in progress has ended. */
void kiln_debugger_skip_tick(KilnDebugger *debugger);

/* The rest are for the scripts' own thread. */

struct lua_State;
struct lua_Debug;

/* Whether the next call into Lua must report its lines. */
gboolean kiln_debugger_wants_lines(KilnDebugger *debugger);
void kiln_debugger_reach_line(KilnDebugger *debugger, struct lua_State *lua, struct lua_Debug *event);

/* Ends a step that found no further line in its tick. Returns whether a script stopped since the last call.
 */
gboolean kiln_debugger_end_tick(KilnDebugger *debugger);
