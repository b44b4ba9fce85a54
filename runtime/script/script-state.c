/* What Lua components hold: kept values, saving, migrating and auditing. */
#include "runtime/script/fields.h"
#include "runtime/script/scripts-private.h"
#include "runtime/sim/snapshot.h"
#include "shared/base/number.h"

typedef struct {
  gint64 integer;
  const char *text;
  gboolean parses;
  int reference; /* What to keep again, if anything; afterwards, the result. */
} Keeping;

static void push_parsed(lua_State *lua, const char *text)
{
  double number;
  lua_Integer integer;
  if (kiln_text_is_boolean_word(text))
    lua_pushboolean(lua, kiln_text_is_true(text));
  else if (!kiln_number_parse(text, &number))
    lua_pushstring(lua, text);
  else if (number == floor(number) && lua_numbertointeger(number, &integer))
    lua_pushinteger(lua, integer);
  else
    lua_pushnumber(lua, number);
}

static void keep_value(lua_State *lua, gpointer data)
{
  Keeping *keeping = data;
  if (keeping->reference != 0)
    lua_rawgeti(lua, LUA_REGISTRYINDEX, keeping->reference);
  else if (keeping->parses)
    push_parsed(lua, keeping->text);
  else if (keeping->text != NULL)
    lua_pushstring(lua, keeping->text);
  else
    lua_pushinteger(lua, keeping->integer);
  keeping->reference = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static int keep(KilnScripts *scripts, Keeping keeping)
{
  return kiln_sandbox_run(scripts->sandbox, keep_value, &keeping, NULL) ? keeping.reference : 0;
}

int kiln_scripts_keep_integer(KilnScripts *scripts, gint64 value)
{
  return keep(scripts, (Keeping){.integer = value});
}

int kiln_scripts_keep_text(KilnScripts *scripts, const char *text)
{
  return keep(scripts, (Keeping){.text = text});
}

int kiln_scripts_keep_parsed(KilnScripts *scripts, const char *text)
{
  return keep(scripts, (Keeping){.text = text, .parses = TRUE});
}

int kiln_scripts_keep_again(KilnScripts *scripts, int data)
{
  return data != 0 ? keep(scripts, (Keeping){.reference = data}) : 0;
}

void kiln_scripts_release(KilnScripts *scripts, int data)
{
  kiln_sandbox_release(scripts->sandbox, data);
}

static void adopt_self(lua_State *lua, gpointer data)
{
  const KilnScript *script = data;
  kiln_sandbox_push_helper(lua, "constant_names");
  if (script->self == 0 || lua_rawgeti(lua, LUA_REGISTRYINDEX, script->self) != LUA_TTABLE)
    luaL_error(lua, "not a table");
  lua_pushvalue(lua, -1);
  if (lua_rawget(lua, 1) != LUA_TNIL)
    luaL_error(lua, "one of the scripts' own tables");
  lua_pop(lua, 1);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, script->type->metatable);
  lua_setmetatable(lua, -2);
}

/* A component whose mod has gone is left out, so that a game outlives a cosmetic mod. */
static void read_script(KilnScripts *scripts, KilnSnapshot *snapshot, KilnEntity *entity)
{
  const char *name = NULL;
  guint32 version = 0, n_fields = 0;
  int self = 0;
  kiln_stream_word(snapshot->stream, &name);
  kiln_stream_u32(snapshot->stream, &version);
  kiln_stream_u32(snapshot->stream, &n_fields);
  kiln_snapshot_stream_value(snapshot, &self, "self", (KilnOrigin){0});

  KilnScriptType *type = g_hash_table_lookup(scripts->types_by_name, name);
  if (type == NULL) {
    if (!kiln_stream_is_damaged(snapshot->stream))
      kiln_problems_add(scripts->world->desc.problems, KILN_SEVERITY_WARNING, (KilnOrigin){0},
                        _("the saved game has a component %s, which no mod supplies now; it is left out"),
                        name);
    kiln_scripts_release(scripts, self);
    return;
  }
  if (version > type->description->version && snapshot->error == NULL)
    kiln_fail(&snapshot->error, NULL, 0,
              _("saved with version %u of the component %s, and %s is only version %u"), version, name,
              type->description->script, type->description->version);

  KilnScript *script = kiln_script_new(scripts, entity, type);
  script->self = self;
  script->saved_version = version;
  script->lacks_fields = n_fields != type->description->n_fields;
  script->has_started = TRUE;
  kiln_stream_expect(snapshot->stream, kiln_sandbox_run(scripts->sandbox, adopt_self, script, NULL));
}

void kiln_scripts_stream(KilnScripts *scripts, KilnSnapshot *snapshot, KilnEntity *entity)
{
  guint count = 0;
  for (const KilnScript *script = entity->scripts; script != NULL; script = script->next)
    count++;
  count = kiln_stream_count(snapshot->stream, count);
  if (kiln_stream_is_reading(snapshot->stream)) {
    for (guint i = 0; i < count && !kiln_stream_is_damaged(snapshot->stream); i++)
      read_script(scripts, snapshot, entity);
    return;
  }

  for (KilnScript *script = entity->scripts; script != NULL; script = script->next) {
    const KilnDescription *description = script->type->description;
    kiln_stream_word(snapshot->stream, &(const char *){description->name});
    kiln_stream_u32(snapshot->stream, &(guint32){description->version});
    kiln_stream_u32(snapshot->stream, &(guint32){description->n_fields});
    kiln_snapshot_stream_value(snapshot, &script->self, "self", (KilnOrigin){description->script, 0});
  }
}

void kiln_scripts_stream_overruns(KilnScripts *scripts, KilnStream *stream)
{
  const char *name = NULL;
  for (guint i = 0; !kiln_stream_is_reading(stream) && i < scripts->types->len; i++) {
    const KilnScriptType *type = scripts->types->pdata[i];
    for (int n = 0; n < type->n_overruns; n++)
      kiln_stream_name(stream, &(const char *){type->description->name});
  }
  for (kiln_stream_name(stream, &name); name != NULL; kiln_stream_name(stream, &name)) {
    KilnScriptType *type = g_hash_table_lookup(scripts->types_by_name, name);
    if (type != NULL)
      type->n_overruns++;
  }
}

/* Fields that are new get their defaults first. */
static void migrate(lua_State *lua, gpointer data)
{
  const KilnScript *script = data;
  const KilnDescription *description = script->type->description;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, script->self);
  for (guint i = 0; i < description->n_fields; i++) {
    const KilnField *field = &description->fields[i];
    if (lua_getfield(lua, 1, field->key) == LUA_TNIL) {
      kiln_field_push(lua, field, kiln_field_read(field, NULL, NULL));
      lua_setfield(lua, 1, field->key);
    }
    lua_pop(lua, 1);
  }
  if (script->type->migrate == 0 || script->saved_version == description->version)
    return;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, script->type->migrate);
  lua_pushvalue(lua, 1);
  lua_pushinteger(lua, script->saved_version);
  lua_call(lua, 2, 0);
}

void kiln_scripts_migrate(KilnScripts *scripts, KilnEntity *entity)
{
  for (KilnScript *script = entity->scripts; script != NULL; script = script->next) {
    if ((script->lacks_fields || script->saved_version != script->type->description->version) &&
        script->self != 0)
      kiln_script_run(scripts, script, migrate, script);
    script->saved_version = script->type->description->version;
  }
}

static void audit(lua_State *lua, gpointer world)
{
  kiln_sandbox_push_helper(lua, "find_changed_constant");
  lua_call(lua, 0, 3);
  if (!lua_isnil(lua, 1))
    kiln_world_report(world, (KilnOrigin){g_intern_string(lua_tostring(lua, 2)), (int)lua_tointeger(lua, 3)},
                      _("“%s” has changed, but only what is in self is saved; keep it there"),
                      lua_tostring(lua, 1));
}

void kiln_world_audit(KilnWorld *world, KilnSandbox *sandbox)
{
  kiln_sandbox_run(sandbox, audit, world, NULL);
}

void kiln_scripts_audit(KilnScripts *scripts)
{
  kiln_world_audit(scripts->world, scripts->sandbox);
}
