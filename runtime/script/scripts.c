/* The life of a Lua component, and the calls to its handlers. */
#include "runtime/script/arguments.h"
#include "runtime/script/fields.h"
#include "runtime/script/plain.h"
#include "runtime/script/scripts-private.h"

/* One call to a handler. It gets `self`, and then whichever of the rest are set. */
typedef struct {
  KilnScript *script;
  int function;
  const double *seconds;
  const KilnParcel *command;
  const char *name;
  int data;
} Call;

static void enlist(KilnWorld *world, KilnEntity *entity)
{
  gboolean ticks = FALSE;
  for (const KilnScript *script = entity->scripts; script != NULL; script = script->next)
    ticks |= script->type->tick != 0;
  kiln_roster_set(world, KILN_ROSTER_TICKING, entity, ticks);
}

KilnScript *kiln_script_new(KilnScripts *scripts, KilnEntity *entity, KilnScriptType *type)
{
  KilnScript *script = g_new(KilnScript, 1), **link = &entity->scripts;
  *script = (KilnScript){
      .entity = entity, .type = type, .link.data = script, .saved_version = type->description->version};
  while (*link != NULL)
    link = &(*link)->next;
  *link = script;
  g_queue_push_tail_link(&type->scripts, &script->link);
  enlist(scripts->world, entity);
  return script;
}

KilnScript *kiln_script_find(const KilnEntity *entity, const char *name)
{
  KilnScript *script = entity->scripts;
  while (script != NULL && (script->type->description->name != name || script->self == 0))
    script = script->next;
  return script;
}

/* Its state goes at once, in case that is what filled the memory. */
static void switch_off(KilnScripts *scripts, KilnScript *script)
{
  kiln_sandbox_release(scripts->sandbox, script->self);
  script->self = 0;
  script->is_leaving = TRUE;
  kiln_timers_cancel(scripts->world, script->entity, script->type->description->name, NULL);
  kiln_roster_set(scripts->world, KILN_ROSTER_LEAVING, script->entity, TRUE);
}

void kiln_script_fail(KilnScripts *scripts, KilnScript *script, const GError *error)
{
  const KilnDescription *description = script->type->description;
  const char *text = kiln_error_get_text(error);
  int first_line = (int)strcspn(text, "\n");
  kiln_world_report(scripts->world, kiln_error_get_origin_or(error, description->script),
                    _("%.*s; the entity's %s is switched off%s"), first_line, text, description->name,
                    text + first_line);

  if (scripts->world->casualties->len < KILN_MAX_ENTITIES)
    g_array_append_vals(scripts->world->casualties, &(KilnCasualty){script->entity->id, description->name},
                        1);
  if (kiln_sandbox_take_stop(scripts->sandbox) && ++script->type->n_overruns == KILN_MAX_OVERRUNS)
    kiln_world_report(scripts->world, (KilnOrigin){description->script, 0},
                      _("%s has been stopped %d times, and is switched off for every entity"),
                      description->name, KILN_MAX_OVERRUNS);
  switch_off(scripts, script);
}

void kiln_script_run(KilnScripts *scripts, KilnScript *script, KilnSandboxBody body, gpointer data)
{
  g_autoptr(GError) error = NULL;
  /* What a component calls counts as its own time. */
  KilnProfile *profile = scripts->n_running++ == 0 ? scripts->world->profile : NULL;
  const char *name = script->type->description->name;
  gint64 start = kiln_profile_start(profile);
  if (script->type->n_overruns >= KILN_MAX_OVERRUNS)
    switch_off(scripts, script);
  else if (!kiln_sandbox_run(scripts->sandbox, body, data, &error))
    kiln_script_fail(scripts, script, error);
  scripts->n_running--;
  if (profile != NULL)
    kiln_profile_add(profile, KILN_COST_COMPONENT, name, start);
}

typedef struct {
  KilnScript *script;
  const KilnValue *values;
} Creation;

static void create_self(lua_State *lua, gpointer data)
{
  /* Room for the entity, and for what `init` usually adds. */
  const int spare_members = 3;
  const Creation *creation = data;
  KilnScript *script = creation->script;
  const KilnDescription *description = script->type->description;
  lua_createtable(lua, 0, (int)description->n_fields + spare_members);
  lua_pushinteger(lua, script->entity->id);
  lua_setfield(lua, -2, "entity");
  for (guint i = 0; i < description->n_fields; i++) {
    kiln_field_push(lua, &description->fields[i], creation->values[i]);
    lua_setfield(lua, -2, description->fields[i].key);
  }
  lua_rawgeti(lua, LUA_REGISTRYINDEX, script->type->metatable);
  lua_setmetatable(lua, -2);
  script->self = luaL_ref(lua, LUA_REGISTRYINDEX);
}

KilnScript *kiln_scripts_add(KilnScripts *scripts, KilnEntity *entity, const char *name,
                             const KilnParam *values)
{
  KilnScriptType *type = g_hash_table_lookup(scripts->types_by_name, name);
  if (type == NULL)
    return NULL;
  Creation creation = {kiln_script_new(scripts, entity, type),
                       kiln_world_parse_fields(scripts->world, type->description, entity, values)};
  kiln_script_run(scripts, creation.script, create_self, &creation);
  return creation.script;
}

static void push_command(lua_State *lua, const KilnParcel *command)
{
  kiln_plain_push(lua, command->data);
  if (!lua_istable(lua, -1)) {
    lua_pop(lua, 1);
    lua_newtable(lua);
  }
  lua_pushstring(lua, command->name);
  lua_setfield(lua, -2, "name");
  lua_pushinteger(lua, command->player);
  lua_setfield(lua, -2, "player");
}

static void call_handler(lua_State *lua, gpointer data)
{
  const Call *call = data;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, call->function);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, call->script->self);
  if (call->seconds != NULL)
    lua_pushnumber(lua, *call->seconds);
  if (call->command != NULL)
    push_command(lua, call->command);
  if (call->name != NULL)
    lua_pushstring(lua, call->name);
  if (call->data != 0) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, call->data);
    kiln_arguments_spread(lua);
  }
  lua_call(lua, lua_gettop(lua) - 1, 0);
}

static void dispatch(KilnScripts *scripts, Call call)
{
  if (call.function != 0 && call.script->self != 0)
    kiln_script_run(scripts, call.script, call_handler, &call);
}

gboolean kiln_script_start(KilnScripts *scripts, KilnScript *script)
{
  if (!script->has_started) {
    script->has_started = TRUE;
    dispatch(scripts, (Call){script, script->type->init});
  }
  return script->self != 0;
}

void kiln_scripts_start_early(KilnScripts *scripts, KilnEntity *entity)
{
  for (KilnScript *script = entity->scripts; script != NULL; script = script->next)
    if (script->type->starts_early)
      kiln_script_start(scripts, script);
}

void kiln_scripts_start(KilnScripts *scripts, KilnEntity *entity)
{
  kiln_scripts_start_early(scripts, entity);
  for (KilnScript *script = entity->scripts; script != NULL; script = script->next)
    kiln_script_start(scripts, script);
}

void kiln_script_retire(KilnScripts *scripts, KilnScript *script)
{
  if (!script->has_said_farewell) {
    script->has_said_farewell = TRUE;
    dispatch(scripts, (Call){script, script->type->destroy});
  }
  if (script->self != 0)
    switch_off(scripts, script);
}

gboolean kiln_scripts_bid_farewell(KilnScripts *scripts, KilnEntity *entity)
{
  gboolean has_run = FALSE;
  for (KilnScript *script = entity->scripts; script != NULL; script = script->next) {
    if (script->has_said_farewell || script->type->destroy == 0 || !(entity->is_doomed || script->is_leaving))
      continue;
    script->has_said_farewell = has_run = TRUE;
    dispatch(scripts, (Call){script, script->type->destroy});
  }
  return has_run;
}

static void drop(KilnScripts *scripts, KilnEntity *entity, gboolean drops_all)
{
  for (KilnScript **link = &entity->scripts; *link != NULL;) {
    KilnScript *script = *link;
    if (!drops_all && !script->is_leaving) {
      link = &script->next;
      continue;
    }
    *link = script->next;
    if (script->self != 0)
      kiln_timers_cancel(scripts->world, entity, script->type->description->name, NULL);
    kiln_sandbox_release(scripts->sandbox, script->self);
    g_queue_unlink(&script->type->scripts, &script->link);
    g_free(script);
  }
  enlist(scripts->world, entity);
}

void kiln_scripts_drop_leavers(KilnScripts *scripts, KilnEntity *entity)
{
  drop(scripts, entity, FALSE);
}

void kiln_scripts_drop_all(KilnScripts *scripts, KilnEntity *entity)
{
  drop(scripts, entity, TRUE);
}

void kiln_scripts_tick(KilnScripts *scripts, KilnEntity *entity, double seconds)
{
  for (KilnScript *script = entity->scripts; script != NULL; script = script->next)
    dispatch(scripts, (Call){script, script->type->tick, .seconds = &seconds});
}

static int find_listener(const KilnScriptType *type, const char *message)
{
  return GPOINTER_TO_INT(g_hash_table_lookup(type->listeners, message));
}

/* The entities with a component that takes the message, or with a NULL `message` commands; oldest first. */
static GPtrArray *list_audience(const KilnScripts *scripts, const char *message)
{
  GPtrArray *entities = g_ptr_array_new();
  for (guint i = 0; i < scripts->types->len; i++) {
    const KilnScriptType *type = scripts->types->pdata[i];
    gboolean listens =
        message != NULL ? type->message != 0 || find_listener(type, message) != 0 : type->command != 0;
    for (const GList *link = listens ? type->scripts.head : NULL; link != NULL; link = link->next)
      g_ptr_array_add(entities, ((const KilnScript *)link->data)->entity);
  }
  g_ptr_array_sort(entities, kiln_compare_serials);

  guint n_distinct = 0;
  for (guint i = 0; i < entities->len; i++)
    if (n_distinct == 0 || entities->pdata[i] != entities->pdata[n_distinct - 1])
      entities->pdata[n_distinct++] = entities->pdata[i];
  g_ptr_array_set_size(entities, (gint)n_distinct);
  return entities;
}

void kiln_scripts_command(KilnScripts *scripts, const KilnParcel *command)
{
  g_autoptr(GPtrArray) audience = list_audience(scripts, NULL);
  for (guint i = 0; i < audience->len; i++)
    for (KilnScript *script = ((KilnEntity *)audience->pdata[i])->scripts; script != NULL;
         script = script->next)
      dispatch(scripts, (Call){script, script->type->command, .command = command});
}

void kiln_scripts_message(KilnScripts *scripts, KilnEntity *entity, const char *name, int data)
{
  for (KilnScript *script = entity->scripts; script != NULL; script = script->next) {
    int listener = find_listener(script->type, name);
    if (listener != 0)
      dispatch(scripts, (Call){script, listener, .data = data});
    else
      dispatch(scripts, (Call){script, script->type->message, .name = name, .data = data});
  }
}

void kiln_scripts_broadcast(KilnScripts *scripts, const char *name, int data)
{
  g_autoptr(GPtrArray) audience = list_audience(scripts, name);
  for (guint i = 0; i < audience->len; i++)
    kiln_scripts_message(scripts, audience->pdata[i], name, data);
}

void kiln_scripts_call(KilnScripts *scripts, KilnEntity *entity, const char *component, const char *handler,
                       int data)
{
  KilnScript *script = kiln_script_find(entity, component);
  if (script != NULL)
    dispatch(scripts, (Call){script, kiln_script_type_find(script->type, handler), .data = data});
}

gboolean kiln_scripts_act(KilnScripts *scripts, KilnEntity *entity, const char *action, int data)
{
  gboolean is_offered = FALSE;
  for (KilnScript *script = entity->scripts; script != NULL; script = script->next) {
    if (!kiln_description_offers(script->type->description, action))
      continue;
    is_offered = TRUE;
    dispatch(scripts, (Call){script, kiln_script_type_find(script->type, action), .data = data});
  }
  return is_offered;
}
