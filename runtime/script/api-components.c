/* Fetching, adding, changing, removing and calling components. */
#include "runtime/script/api.h"
#include "runtime/script/fields.h"
#include "runtime/script/plain.h"
#include "runtime/script/sandbox-private.h"
#include "runtime/script/scripts-private.h"

static int api_has(lua_State *lua)
{
  const KilnEntity *entity = kiln_api_find_entity(lua, 1);
  const char *name = kiln_api_check_name(lua, 2);
  return kiln_api_push_boolean(lua, entity != NULL &&
                                        kiln_entity_has_component(kiln_sandbox_get_owner(lua), entity, name));
}

static void push_native(lua_State *lua, const KilnDescription *description, const guint8 *component)
{
  lua_createtable(lua, 0, (int)description->n_fields);
  for (guint i = 0; i < description->n_fields; i++) {
    const KilnField *field = &description->fields[i];
    KilnValue value;
    memcpy(&value, component + field->offset, kiln_field_get_size(field));
    kiln_field_push(lua, field, value);
    lua_setfield(lua, -2, field->key);
  }
}

static int push_component(lua_State *lua, KilnEntity *entity, const char *name)
{
  KilnWorld *world = kiln_api_get_world(lua);
  if (entity == NULL)
    return 0;

  KilnScript *script = kiln_script_find(entity, name);
  if (script != NULL && kiln_sandbox_get(lua) != kiln_scripts_get_sandbox(world->scripts)) {
    kiln_ai_push_copy(world->ai, lua, script->self);
  } else if (script != NULL) {
    if (!kiln_script_start(world->scripts, script))
      return 0;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->self);
  } else {
    KilnNativeKind kind = kiln_world_find_native(world, name);
    if (kind == KILN_N_NATIVE_KINDS || entity->components[kind] == 0)
      return 0;
    push_native(lua, &kiln_native_types[kind]->description, kiln_entity_get(world, entity, kind));
  }
  return 1;
}

static int push_component_or_nil(lua_State *lua, KilnEntity *entity, int name_index)
{
  if (!push_component(lua, entity, kiln_api_check_name(lua, name_index)))
    lua_pushnil(lua);
  return 1;
}

static int api_get(lua_State *lua)
{
  return push_component_or_nil(lua, kiln_api_find_entity(lua, 1), 2);
}

static int api_system(lua_State *lua)
{
  return push_component_or_nil(lua, kiln_world_find_entity(kiln_api_get_world(lua), KILN_SYSTEM_ENTITY), 1);
}

static void push_fields(lua_State *lua, const KilnDescription *description, const KilnParam *component)
{
  lua_createtable(lua, 0, (int)description->n_fields);
  for (guint i = 0; i < description->n_fields; i++) {
    const KilnField *field = &description->fields[i];
    kiln_field_push(lua, field, kiln_field_read(field, component, NULL));
    lua_setfield(lua, -2, field->key);
  }
  kiln_sandbox_charge(lua, description->n_fields);
}

static int api_template_values(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  const char *name = kiln_api_check_name(lua, 1);
  const KilnParam *values = kiln_templates_get(world->templates, name, kiln_sandbox_locate(lua));
  if (values == NULL)
    return luaL_error(lua, _("the template “%s” cannot be loaded"), name);

  lua_newtable(lua);
  for (guint i = 0; i < kiln_param_count(values); i++) {
    const KilnParam *component = values->children->pdata[i];
    const KilnDescription *description = kiln_world_find_description(world, component->name);
    if (description == NULL)
      continue;
    push_fields(lua, description, component);
    lua_setfield(lua, -2, component->name);
  }
  return 1;
}

const luaL_Reg kiln_api_component_readers[] = {{"get", api_get},
                                               {"has", api_has},
                                               {"system", api_system},
                                               {"template_values", api_template_values},
                                               {NULL, NULL}};

static void set_field(lua_State *lua, KilnEntity *entity, const KilnDescription *description,
                      const KilnField *field, KilnValue value)
{
  KilnWorld *world = kiln_sandbox_get_owner(lua);
  if (description->script == NULL) {
    guint8 *component = kiln_entity_get(world, entity, kiln_world_find_native(world, description->name));
    memcpy(component + field->offset, &value, kiln_field_get_size(field));
    return;
  }

  const KilnScript *script = kiln_script_find(entity, description->name);
  if (script == NULL)
    return;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, script->self);
  kiln_field_push(lua, field, value);
  lua_setfield(lua, -2, field->key);
  lua_pop(lua, 1);
}

/* One that was about to be removed goes at once, and a new one takes its place. */
static void ensure_component(KilnWorld *world, KilnEntity *entity, const KilnDescription *description)
{
  KilnNativeKind kind = kiln_world_find_native(world, description->name);
  KilnScript *script = kind == KILN_N_NATIVE_KINDS ? kiln_script_find(entity, description->name) : NULL;
  if (kind == KILN_N_NATIVE_KINDS) {
    if (script != NULL && script->is_leaving)
      kiln_script_retire(world->scripts, script);
    if (kiln_script_find(entity, description->name) == NULL)
      kiln_scripts_add(world->scripts, entity, description->name, NULL);
    return;
  }

  /* A Position stays, as it has nowhere else to be. */
  if (((entity->leaving >> kind) & 1) && kind != KILN_POSITION)
    kiln_entity_drop(world, entity, kind);
  entity->leaving &= ~(1U << kind);
  if (entity->components[kind] == 0)
    kiln_entity_add(world, entity, kind, NULL);
}

static void set_fields(lua_State *lua, KilnEntity *entity, const KilnDescription *description, int index)
{
  if (lua_isnoneornil(lua, index))
    return;
  if (!lua_istable(lua, index))
    luaL_error(lua, _("the fields of %s must be a table"), description->name);
  for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
    const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "?";
    const KilnField *field = kiln_description_find_field(description, key);
    if (field == NULL) {
      luaL_error(lua, _("%s has no field called %s"), description->name, key);
      return;
    }
    KilnValue value = kiln_field_check(lua, -1, field);
    if (entity != NULL)
      set_field(lua, entity, description, field, value);
  }
  if (entity != NULL && description == &kiln_layers_type.description)
    kiln_layers_component_apply(kiln_sandbox_get_owner(lua), entity);
}

void kiln_api_configure(lua_State *lua, KilnEntity *entity, const KilnDescription *description, int index)
{
  if (entity != NULL)
    ensure_component(kiln_api_get_world(lua), entity, description);
  set_fields(lua, entity, description, index);
}

static void take_effect(KilnWorld *world, KilnEntity *entity, const KilnDescription *description)
{
  if (description == &kiln_position_type.description)
    kiln_position_jump(world, kiln_entity_get(world, entity, KILN_POSITION));
  else if (description->script == NULL)
    kiln_entity_refresh_family(world, entity);
}

static int api_add(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnEntity *entity = kiln_api_check_entity(lua, 1);
  const KilnDescription *description = kiln_api_check_description(lua, 2);
  lua_settop(lua, 3);
  kiln_api_configure(lua, NULL, description, 3);
  kiln_api_configure(lua, entity, description, 3);
  take_effect(world, entity, description);
  return push_component_or_nil(lua, entity, 2);
}

static int api_set(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnEntity *entity = kiln_api_check_entity(lua, 1);
  const KilnDescription *description = kiln_api_check_description(lua, 2);
  luaL_checktype(lua, 3, LUA_TTABLE);
  if (!kiln_entity_has_component(world, entity, description->name))
    luaL_error(lua, _("the entity has no %s component"), description->name);
  set_fields(lua, NULL, description, 3);
  set_fields(lua, entity, description, 3);
  take_effect(world, entity, description);
  return 0;
}

void kiln_entity_dismiss_component(KilnWorld *world, KilnEntity *entity, const char *name)
{
  KilnNativeKind kind = kiln_world_find_native(world, name);
  KilnScript *script = kiln_script_find(entity, name);
  if (script != NULL)
    script->is_leaving = TRUE;
  else if (kind != KILN_N_NATIVE_KINDS && entity->components[kind] != 0)
    entity->leaving |= 1U << kind;
  kiln_roster_set(world, KILN_ROSTER_LEAVING, entity, TRUE);
}

static int api_remove(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnEntity *entity = kiln_api_check_entity(lua, 1);
  kiln_entity_dismiss_component(world, entity, kiln_api_check_description(lua, 2)->name);
  return 0;
}

static gboolean is_action(const KilnWorld *world, const char *name)
{
  for (guint i = 0; i < world->descriptions->len; i++)
    if (kiln_description_offers(world->descriptions->pdata[i], name))
      return TRUE;
  return FALSE;
}

/* Leaves the result on the stack. The callee's error is its own. */
static void call_script(lua_State *lua, KilnScripts *scripts, KilnScript *script, const char *action,
                        int n_arguments)
{
  luaL_checkstack(lua, n_arguments + LUA_MINSTACK, NULL);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, kiln_script_type_find(script->type, action));
  lua_rawgeti(lua, LUA_REGISTRYINDEX, script->self);
  for (int i = 0; i < n_arguments; i++)
    lua_pushvalue(lua, 3 + i);

  GError *error = NULL;
  if (kiln_sandbox_call(lua, 1 + n_arguments, 1, &error))
    return;
  kiln_script_fail(scripts, script, error);
  g_error_free(error);
  lua_pushnil(lua);
}

static int api_call(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnEntity *entity = kiln_api_find_entity(lua, 1);
  const char *action = kiln_api_check_name(lua, 2);
  int n_arguments = lua_gettop(lua) - 2;
  gboolean is_offered = entity != NULL && kiln_entity_act_natively(world, entity, action);

  lua_pushnil(lua);
  for (KilnScript *script = entity != NULL ? entity->scripts : NULL; script != NULL; script = script->next) {
    if (!kiln_description_offers(script->type->description, action) ||
        script->type->n_overruns >= KILN_MAX_OVERRUNS || !kiln_script_start(world->scripts, script))
      continue;
    is_offered = TRUE;
    lua_pop(lua, 1);
    call_script(lua, world->scripts, script, action, n_arguments);
  }
  if (entity != NULL && !is_offered && !is_action(world, action))
    luaL_error(lua, _("no component offers an action called “%s”"), action);
  return 1;
}

const luaL_Reg kiln_api_component_changers[] = {
    {"add", api_add}, {"call", api_call}, {"remove", api_remove}, {"set", api_set}, {NULL, NULL}};
