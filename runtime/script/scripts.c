#include "runtime/script/scripts.h"

#include "runtime/script/api.h"
#include "runtime/script/describe.h"
#include "runtime/script/plain.h"
#include "runtime/sim/world-private.h"

typedef struct {
  const KilnDescription *description;
  int metatable; /* A registry reference; its __index holds the handlers. */
} ScriptType;

typedef struct {
  KilnEntityId entity;
  const ScriptType *type;
  int self; /* A registry reference. */
  gboolean has_failed;
} Instance;

struct KilnScripts {
  KilnWorld *world;
  KilnSandbox *sandbox;
  GPtrArray *storage;          /* Descriptions and types. */
  GHashTable *types;           /* Interned name to ScriptType. */
  GArray *instances;           /* An entity's are next to each other. */
  GHashTable *first_instances; /* Entity to the place of its first. */
  const char *loading_path;
  ScriptType *loading_type; /* What the file being loaded has declared. */
  gboolean have_started;
  guint n_errors;
};

/* One call to a handler, with whichever argument it takes. */
typedef struct {
  Instance *instance;
  const char *handler;
  const double *seconds;
  const KilnCommand *command;
  const char *message;
  KilnHash *hash;
} Call;

static gboolean run(KilnScripts *scripts, const char *path, KilnSandboxBody body, gpointer data)
{
  g_autoptr(GError) error = NULL;
  if (kiln_sandbox_run(scripts->sandbox, body, data, &error))
    return TRUE;
  scripts->n_errors++;
  KilnOrigin origin = kiln_error_get_origin(error);
  kiln_problems_add(scripts->world->problems, KILN_SEVERITY_ERROR,
                    origin.path != NULL ? origin : (KilnOrigin){path, 0}, "%s", kiln_error_get_text(error));
  return FALSE;
}

static int declare_component(lua_State *lua)
{
  KilnWorld *world = kiln_sandbox_get_owner(lua);
  KilnScripts *scripts = world->scripts;
  luaL_checktype(lua, 1, LUA_TTABLE);
  if (scripts->loading_path == NULL || scripts->loading_type != NULL)
    luaL_error(lua, "%s", _("call kiln.component once, at the top of the file"));

  KilnDescription *description = kiln_describe_component(lua, 1, scripts->storage);
  description->script = scripts->loading_path;
  if (kiln_world_find_description(world, description->name) != NULL)
    luaL_error(lua, _("there is already a component called %s"), description->name);

  lua_newtable(lua);
  lua_newtable(lua);
  lua_pushvalue(lua, -2);
  lua_setfield(lua, -2, "__index");
  ScriptType type = {description, luaL_ref(lua, LUA_REGISTRYINDEX)};
  scripts->loading_type = g_memdup2(&type, sizeof type);
  g_ptr_array_add(scripts->storage, scripts->loading_type);
  return 1;
}

static void open_api(lua_State *lua, gpointer unused)
{
  lua_getglobal(lua, "kiln");
  kiln_api_open(lua);
  lua_pushcfunction(lua, declare_component);
  lua_setfield(lua, -2, "component");
}

KilnScripts *kiln_scripts_new(KilnWorld *world)
{
  KilnScripts *scripts = g_new0(KilnScripts, 1);
  scripts->world = world;
  scripts->sandbox =
      kiln_sandbox_new(&(KilnSandboxDesc){world->vfs, world, &world->random_state, world->unpublished->log});
  scripts->storage = g_ptr_array_new_with_free_func(g_free);
  scripts->types = g_hash_table_new(NULL, NULL);
  scripts->instances = g_array_new(FALSE, FALSE, sizeof(Instance));
  scripts->first_instances = g_hash_table_new(NULL, NULL);
  run(scripts, NULL, open_api, NULL);
  return scripts;
}

void kiln_scripts_free(KilnScripts *scripts)
{
  kiln_sandbox_free(scripts->sandbox);
  g_hash_table_unref(scripts->first_instances);
  g_array_unref(scripts->instances);
  g_hash_table_unref(scripts->types);
  g_ptr_array_unref(scripts->storage);
  g_free(scripts);
}

static void run_file(lua_State *lua, gpointer source)
{
  KilnScripts *scripts = ((KilnWorld *)kiln_sandbox_get_owner(lua))->scripts;
  kiln_sandbox_run_file(lua, scripts->loading_path);
  if (scripts->loading_type == NULL)
    luaL_error(lua, "%s", _("the file never calls kiln.component"));
}

void kiln_scripts_load(KilnScripts *scripts)
{
  KilnWorld *world = scripts->world;
  g_autoptr(GPtrArray) paths = kiln_vfs_list(world->vfs, KILN_COMPONENT_FOLDER, ".lua");
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) source = kiln_vfs_read(world->vfs, paths->pdata[i], &error);
    scripts->loading_path = g_intern_string(paths->pdata[i]);
    scripts->loading_type = NULL;

    if (source == NULL) {
      scripts->n_errors++;
      kiln_problems_add_error(world->problems, error, (KilnOrigin){0});
    } else if (run(scripts, scripts->loading_path, run_file, source) && scripts->loading_type != NULL) {
      const KilnDescription *description = scripts->loading_type->description;
      g_hash_table_insert(scripts->types, (gpointer)description->name, scripts->loading_type);
      g_ptr_array_add(world->descriptions, (gpointer)description);
    }
  }
  scripts->loading_path = NULL;
}

static void push_value(lua_State *lua, const KilnField *field, KilnValue value)
{
  switch (field->type) {
  case KILN_FIELD_NUMBER:
    lua_pushnumber(lua, value.number);
    break;
  case KILN_FIELD_INTEGER:
    lua_pushinteger(lua, (lua_Integer)value.number);
    break;
  case KILN_FIELD_BOOLEAN:
    lua_pushboolean(lua, value.boolean);
    break;
  case KILN_FIELD_TEXT:
    lua_pushstring(lua, value.text);
    break;
  case KILN_FIELD_CHOICE:
    lua_pushstring(lua, field->choices[value.choice]);
    break;
  case KILN_FIELD_FILE:
    lua_pushstring(lua, value.file.path != NULL ? value.file.path + strlen(field->folder) : "");
    break;
  }
}

static void create_self(lua_State *lua, gpointer data)
{
  Instance *instance = data;
  KilnWorld *world = kiln_sandbox_get_owner(lua);
  const KilnDescription *description = instance->type->description;
  const KilnParam *values =
      kiln_param_find(kiln_world_get_values(world, instance->entity), description->name);

  lua_newtable(lua);
  lua_pushinteger(lua, instance->entity);
  lua_setfield(lua, -2, "entity");
  for (guint i = 0; i < description->n_fields; i++) {
    push_value(lua, &description->fields[i],
               kiln_field_read(&description->fields[i], values, world->problems));
    lua_setfield(lua, -2, description->fields[i].key);
  }
  lua_rawgeti(lua, LUA_REGISTRYINDEX, instance->type->metatable);
  lua_setmetatable(lua, -2);
  instance->self = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static void push_command(lua_State *lua, const KilnCommand *command)
{
  lua_newtable(lua);
  lua_pushstring(lua, command->name);
  lua_setfield(lua, -2, "name");
  lua_pushnumber(lua, command->x);
  lua_setfield(lua, -2, "x");
  lua_pushnumber(lua, command->z);
  lua_setfield(lua, -2, "z");
}

static void call_handler(lua_State *lua, gpointer data)
{
  const Call *call = data;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, call->instance->type->metatable);
  lua_getfield(lua, -1, "__index");
  if (lua_getfield(lua, -1, call->handler) == LUA_TNIL)
    return;

  lua_rawgeti(lua, LUA_REGISTRYINDEX, call->instance->self);
  if (call->seconds != NULL)
    lua_pushnumber(lua, *call->seconds);
  else if (call->command != NULL)
    push_command(lua, call->command);
  else
    lua_pushstring(lua, call->message);
  lua_call(lua, 2, 0);
}

/* Calls the instances from `first` on: those of `target`, or all when it is 0. */
static void dispatch(KilnScripts *scripts, guint first, KilnEntityId target, Call call)
{
  for (guint i = first; i < scripts->instances->len; i++) {
    call.instance = &g_array_index(scripts->instances, Instance, i);
    if (target != 0 && call.instance->entity != target)
      return;
    if (!call.instance->has_failed)
      call.instance->has_failed =
          !run(scripts, call.instance->type->description->script, call_handler, &call);
  }
}

static void add_instances(KilnScripts *scripts, const KilnEntity *entity)
{
  guint first = scripts->instances->len;
  for (guint i = 0; i < kiln_param_count(entity->values); i++) {
    const KilnParam *component = entity->values->children->pdata[i];
    Instance instance = {.entity = entity->id, .type = g_hash_table_lookup(scripts->types, component->name)};
    if (instance.type != NULL && run(scripts, instance.type->description->script, create_self, &instance))
      g_array_append_val(scripts->instances, instance);
  }
  if (scripts->instances->len > first)
    g_hash_table_insert(scripts->first_instances, GUINT_TO_POINTER(entity->id), GUINT_TO_POINTER(first));
}

void kiln_scripts_start(KilnScripts *scripts)
{
  const GArray *entities = scripts->world->entities;
  for (guint slot = 0; slot < entities->len; slot++)
    add_instances(scripts, &g_array_index(entities, KilnEntity, slot));
  scripts->have_started = TRUE;
  dispatch(scripts, 0, 0, (Call){.handler = "init"});
}

gboolean kiln_scripts_have_started(const KilnScripts *scripts)
{
  return scripts->have_started;
}

void kiln_scripts_tick(KilnScripts *scripts, double seconds)
{
  dispatch(scripts, 0, 0, (Call){.handler = "tick", .seconds = &seconds});
}

void kiln_scripts_command(KilnScripts *scripts, const KilnCommand *command)
{
  dispatch(scripts, 0, 0, (Call){.handler = "command", .command = command});
}

void kiln_scripts_message(KilnScripts *scripts, KilnEntityId target, const char *name)
{
  gpointer first;
  if (g_hash_table_lookup_extended(scripts->first_instances, GUINT_TO_POINTER(target), NULL, &first))
    dispatch(scripts, GPOINTER_TO_UINT(first), target, (Call){.handler = "message", .message = name});
}

static void hash_self(lua_State *lua, gpointer data)
{
  const Call *call = data;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, call->instance->self);
  g_autoptr(GBytes) bytes = kiln_plain_pack(lua, -1);
  kiln_hash_add_bytes(call->hash, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void kiln_scripts_hash(KilnScripts *scripts, KilnHash *hash)
{
  for (guint i = 0; i < scripts->instances->len; i++) {
    Call call = {.instance = &g_array_index(scripts->instances, Instance, i), .hash = hash};
    const KilnDescription *description = call.instance->type->description;
    kiln_hash_add_text(hash, description->name);
    kiln_hash_add_integer(hash, call.instance->has_failed);
    if (!call.instance->has_failed)
      run(scripts, description->script, hash_self, &call);
  }
}

guint kiln_scripts_count_errors(const KilnScripts *scripts)
{
  return scripts->n_errors;
}
