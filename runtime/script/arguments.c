#include "runtime/script/arguments.h"

#include "runtime/script/fields.h"
#include "runtime/script/scripts-private.h"

/* Marks a table of arguments, and holds their number. No script would choose this key. */
#define COUNT_KEY "# of arguments"

enum {
  MAX_ARGUMENTS = 16
};

typedef struct {
  int members[MAX_ARGUMENTS];
  int count;
  int table;
} Bundle;

const KilnSignature *kiln_arguments_find_signature(const KilnWorld *world, const KilnParam *values,
                                                   const char *action)
{
  static const KilnSignature of_native = {""};
  for (guint i = 0; i < kiln_param_count(values); i++) {
    const KilnParam *component = values->children->pdata[i];
    const KilnDescription *description = kiln_world_find_description(world, component->name);
    if (description != NULL && kiln_description_offers(description, action))
      return description->script != NULL ? kiln_signatures_find(description->action_signatures, action)
                                         : &of_native;
  }
  return NULL;
}

typedef struct {
  const KilnField *field;
  KilnValue value;
  int table; /* Once it is kept. */
} List;

static void keep_list(lua_State *lua, gpointer data)
{
  List *list = data;
  kiln_field_push(lua, list->field, list->value);
  list->table = luaL_ref(lua, LUA_REGISTRYINDEX);
}

/* `field` may be NULL. A name that no entity has yet stays a name, for the action to look up. */
static int keep_one(KilnScripts *scripts, const KilnField *field, const char *text, int message_data)
{
  if (*text == '\0' && field != NULL && field->initial != NULL)
    text = field->initial;
  if (*text == '\0')
    return 0;
  if (g_str_equal(text, KILN_MESSAGE_DATA))
    return kiln_scripts_keep_again(scripts, message_data);

  if (field != NULL && (field->is_colour || field->type == KILN_FIELD_WORDS)) {
    List list = {field};
    if (kiln_field_parse(field, text, &list.value, NULL))
      kiln_sandbox_run(scripts->sandbox, keep_list, &list, NULL);
    return list.table;
  }

  gboolean is_entity = field != NULL && field->subject == KILN_NAMES_ENTITY;
  const KilnEntity *named = is_entity ? kiln_world_find_named(scripts->world, text) : NULL;
  if (named != NULL)
    return kiln_scripts_keep_integer(scripts, named->id);
  gboolean is_parsed = field == NULL || is_entity || field->type == KILN_FIELD_NUMBER ||
                       field->type == KILN_FIELD_INTEGER || field->type == KILN_FIELD_BOOLEAN;
  return is_parsed ? kiln_scripts_keep_parsed(scripts, text) : kiln_scripts_keep_text(scripts, text);
}

static void keep_bundle(lua_State *lua, gpointer data)
{
  Bundle *bundle = data;
  lua_createtable(lua, bundle->count, 1);
  for (int i = 0; i < bundle->count; i++) {
    if (bundle->members[i] == 0)
      continue;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, bundle->members[i]);
    lua_rawseti(lua, -2, i + 1);
  }
  lua_pushinteger(lua, bundle->count);
  lua_setfield(lua, -2, COUNT_KEY);
  bundle->table = luaL_ref(lua, LUA_REGISTRYINDEX);
}

int kiln_arguments_keep(KilnScripts *scripts, const KilnEntity *target, const char *action, const char *text,
                        int message_data)
{
  const KilnSignature *signature = kiln_arguments_find_signature(scripts->world, target->values, action);
  if (signature == NULL || signature->n_arguments == 0)
    return keep_one(scripts, NULL, text, message_data);

  g_auto(GStrv) texts = kiln_signature_split_arguments(signature, text);
  Bundle bundle = {0};
  for (int i = 0; i < (int)MIN(signature->n_arguments, MAX_ARGUMENTS); i++) {
    bundle.members[i] = keep_one(scripts, &signature->arguments[i], texts[i], message_data);
    if (bundle.members[i] != 0)
      bundle.count = i + 1;
  }
  if (bundle.count <= 1)
    return bundle.members[0];

  kiln_sandbox_run(scripts->sandbox, keep_bundle, &bundle, NULL);
  for (int i = 0; i < bundle.count; i++)
    kiln_scripts_release(scripts, bundle.members[i]);
  return bundle.table;
}

void kiln_arguments_spread(lua_State *lua)
{
  int table = lua_gettop(lua);
  if (!lua_istable(lua, table))
    return;
  lua_getfield(lua, table, COUNT_KEY);
  lua_Integer count = lua_tointeger(lua, -1);
  lua_pop(lua, 1);
  if (count < 1 || count > MAX_ARGUMENTS)
    return;

  luaL_checkstack(lua, (int)count, NULL);
  for (lua_Integer i = 1; i <= count; i++)
    lua_rawgeti(lua, table, i);
  lua_remove(lua, table);
}
