#include "runtime/script/debugger.h"

#include "runtime/script/peek.h"

enum {
  MAX_FRAMES = 32,
  SPARE_SLOTS = 8
};

struct KilnDebugger {
  gint wants_lines; /* Atomic, as it is read for every call into Lua. */
  GMutex lock;      /* For everything below. */
  GCond changed;
  GArray *breakpoints;
  guint32 entity;
  gboolean is_muted, has_stopped, skips_tick;
  KilnDebugStep step;
  int step_depth; /* Of the Lua stack, where the step began. */
  GArray *stack;
};

KilnDebugger *kiln_debugger_new(void)
{
  KilnDebugger *debugger = g_new0(KilnDebugger, 1);
  g_mutex_init(&debugger->lock);
  g_cond_init(&debugger->changed);
  debugger->breakpoints = g_array_new(FALSE, FALSE, sizeof(KilnOrigin));
  return debugger;
}

void kiln_debugger_free(KilnDebugger *debugger)
{
  if (debugger == NULL)
    return;
  g_array_unref(debugger->breakpoints);
  g_cond_clear(&debugger->changed);
  g_mutex_clear(&debugger->lock);
  g_free(debugger);
}

/* With the lock held. */
static void announce_change(KilnDebugger *debugger)
{
  gboolean may_stop = debugger->breakpoints->len > 0 || debugger->step != KILN_DEBUG_CONTINUE;
  g_atomic_int_set(&debugger->wants_lines, may_stop && !debugger->is_muted);
  g_cond_broadcast(&debugger->changed);
}

void kiln_debugger_set_breakpoints(KilnDebugger *debugger, const GArray *breakpoints)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&debugger->lock);
  g_array_set_size(debugger->breakpoints, 0);
  g_array_append_vals(debugger->breakpoints, breakpoints->data, breakpoints->len);
  announce_change(debugger);
}

void kiln_debugger_set_entity(KilnDebugger *debugger, guint32 entity)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&debugger->lock);
  debugger->entity = entity;
}

void kiln_debugger_set_muted(KilnDebugger *debugger, gboolean is_muted)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&debugger->lock);
  debugger->is_muted = is_muted;
  if (is_muted) {
    debugger->step = KILN_DEBUG_CONTINUE;
    g_clear_pointer(&debugger->stack, g_array_unref);
  }
  announce_change(debugger);
}

gboolean kiln_debugger_has_stopped(KilnDebugger *debugger)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&debugger->lock);
  return debugger->stack != NULL;
}

GArray *kiln_debugger_dup_stack(KilnDebugger *debugger)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&debugger->lock);
  return debugger->stack != NULL ? g_array_ref(debugger->stack) : NULL;
}

GArray *kiln_debugger_wait_for_stop(KilnDebugger *debugger)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&debugger->lock);
  while (debugger->stack == NULL)
    g_cond_wait(&debugger->changed, &debugger->lock);
  return g_array_ref(debugger->stack);
}

void kiln_debugger_resume(KilnDebugger *debugger, KilnDebugStep step)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&debugger->lock);
  if (debugger->stack == NULL)
    return;
  debugger->step = step;
  g_clear_pointer(&debugger->stack, g_array_unref);
  announce_change(debugger);
}

void kiln_debugger_skip_tick(KilnDebugger *debugger)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&debugger->lock);
  debugger->skips_tick = TRUE;
}

gboolean kiln_debugger_wants_lines(KilnDebugger *debugger)
{
  return g_atomic_int_get(&debugger->wants_lines);
}

gboolean kiln_debugger_end_tick(KilnDebugger *debugger)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&debugger->lock);
  gboolean has_stopped = debugger->has_stopped;
  debugger->has_stopped = debugger->skips_tick = FALSE;
  debugger->step = KILN_DEBUG_CONTINUE;
  announce_change(debugger);
  return has_stopped;
}

static int measure_depth(lua_State *lua)
{
  lua_Debug frame;
  int depth = 0;
  while (lua_getstack(lua, depth, &frame))
    depth++;
  return depth;
}

/* Of the value on top: a component's `self`. Looks through it, since making the key would make an object. */
static lua_Integer read_entity_member(lua_State *lua)
{
  lua_Integer entity = 0;
  for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
    if (lua_type(lua, -2) == LUA_TSTRING && g_str_equal(lua_tostring(lua, -2), "entity"))
      entity = lua_tointeger(lua, -1);
  return entity;
}

/* That of the innermost component on the stack, or 0. */
static lua_Integer find_entity(lua_State *lua)
{
  lua_Debug frame;
  lua_Integer entity = 0;
  for (int level = 0; entity == 0 && lua_getstack(lua, level, &frame); level++) {
    const char *name = lua_getlocal(lua, &frame, 1);
    if (name == NULL)
      continue;
    if (g_str_equal(name, "self") && lua_istable(lua, -1))
      entity = read_entity_member(lua);
    lua_pop(lua, 1);
  }
  return entity;
}

static gboolean is_at_breakpoint(const KilnDebugger *debugger, lua_State *lua, const lua_Debug *event)
{
  for (guint i = 0; i < debugger->breakpoints->len; i++) {
    const KilnOrigin *breakpoint = &g_array_index(debugger->breakpoints, KilnOrigin, i);
    if (breakpoint->line == event->currentline && g_str_equal(breakpoint->path, event->source + 1))
      return debugger->entity == 0 || find_entity(lua) == debugger->entity;
  }
  return FALSE;
}

static gboolean ends_step(const KilnDebugger *debugger, lua_State *lua)
{
  if (debugger->step == KILN_DEBUG_STEP_OVER)
    return measure_depth(lua) <= debugger->step_depth;
  if (debugger->step == KILN_DEBUG_STEP_OUT)
    return measure_depth(lua) < debugger->step_depth;
  return debugger->step == KILN_DEBUG_STEP_INTO;
}

/* Lua's names for its own temporaries are in brackets. */
static void add_variable(lua_State *lua, KilnReading *values, const char *name)
{
  if (name[0] != '(' && !g_str_equal(name, "_ENV") && !lua_isfunction(lua, -1))
    kiln_lua_peek(lua, values, name);
  lua_pop(lua, 1);
}

static KilnStackFrame read_frame(lua_State *lua, lua_Debug *frame)
{
  KilnReading *values =
      kiln_reading_new(NULL, frame->name != NULL ? frame->name : "", KILN_READING_TABLE, "");
  const char *name;
  for (int i = 1; (name = lua_getlocal(lua, frame, i)) != NULL; i++)
    add_variable(lua, values, name);
  lua_getinfo(lua, "f", frame);
  for (int i = 1; (name = lua_getupvalue(lua, -1, i)) != NULL; i++)
    add_variable(lua, values, name);
  lua_pop(lua, 1);
  return (KilnStackFrame){
      {g_intern_string(frame->source + 1), frame->currentline}, frame->linedefined, values};
}

static void frame_clear(gpointer frame)
{
  kiln_reading_free(((KilnStackFrame *)frame)->values);
}

static GArray *read_stack(lua_State *lua)
{
  GArray *stack = g_array_new(FALSE, FALSE, sizeof(KilnStackFrame));
  g_array_set_clear_func(stack, frame_clear);
  lua_Debug frame;
  for (int level = 0; stack->len < MAX_FRAMES && lua_getstack(lua, level, &frame); level++) {
    lua_getinfo(lua, "Sln", &frame);
    if (frame.source[0] != '@' || frame.currentline <= 0)
      continue;
    KilnStackFrame copy = read_frame(lua, &frame);
    g_array_append_val(stack, copy);
  }
  return stack;
}

void kiln_debugger_reach_line(KilnDebugger *debugger, lua_State *lua, lua_Debug *event)
{
  lua_getinfo(lua, "S", event);
  if (event->source[0] != '@' || !lua_checkstack(lua, SPARE_SLOTS))
    return;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&debugger->lock);
  if (debugger->is_muted || debugger->skips_tick ||
      !(ends_step(debugger, lua) || is_at_breakpoint(debugger, lua, event)))
    return;

  debugger->stack = read_stack(lua);
  debugger->step_depth = measure_depth(lua);
  debugger->has_stopped = TRUE;
  announce_change(debugger);
  while (debugger->stack != NULL)
    g_cond_wait(&debugger->changed, &debugger->lock);
}
