#include "runtime/script/describe.h"

#include "shared/base/number.h"

static gpointer allocate(GPtrArray *storage, gsize size)
{
  gpointer block = g_malloc0(size + 1);
  g_ptr_array_add(storage, block);
  return block;
}

/* Pushes the member, and says whether it is there. */
static gboolean push_member(lua_State *lua, int table, const char *key, int type)
{
  int found = lua_getfield(lua, table, key);
  if (found != type && found != LUA_TNIL)
    luaL_error(lua, _("“%s” must be a %s"), key, lua_typename(lua, type));
  return found == type;
}

static const char *intern_top(lua_State *lua)
{
  const char *text = lua_tostring(lua, -1);
  if (text == NULL || !g_utf8_validate(text, -1, NULL))
    luaL_error(lua, "%s", _("a description's text must be UTF-8 strings"));
  return g_intern_string(text);
}

static const char *read_text(lua_State *lua, int table, const char *key)
{
  const char *text = push_member(lua, table, key, LUA_TSTRING) ? intern_top(lua) : NULL;
  lua_pop(lua, 1);
  return text;
}

static double read_number(lua_State *lua, int table, const char *key, double fallback)
{
  double value = push_member(lua, table, key, LUA_TNUMBER) ? lua_tonumber(lua, -1) : fallback;
  lua_pop(lua, 1);
  return value;
}

/* It becomes an XML element's name and a Lua member's. */
static const char *read_name(lua_State *lua, int table, const char *key)
{
  const char *name = read_text(lua, table, key);
  if (name == NULL || !kiln_is_component_name(name))
    luaL_error(lua, _("“%s” must be a capital letter followed by letters and digits"), key);
  return name;
}

static const char *const *read_texts(lua_State *lua, int table, const char *key, GPtrArray *storage)
{
  gsize count = push_member(lua, table, key, LUA_TTABLE) ? lua_rawlen(lua, -1) : 0;
  const char **texts = count > 0 ? allocate(storage, (count + 1) * sizeof *texts) : NULL;
  for (gsize i = 0; i < count; i++) {
    lua_rawgeti(lua, -1, (lua_Integer)i + 1);
    texts[i] = intern_top(lua);
    lua_pop(lua, 1);
  }
  lua_pop(lua, 1);
  return texts;
}

static const char *read_default(lua_State *lua, int table)
{
  int type = lua_getfield(lua, table, "default");
  const char *text = NULL;
  if (type == LUA_TNUMBER)
    text = g_intern_string(kiln_number_format(lua_tonumber(lua, -1)).text);
  else if (type == LUA_TBOOLEAN)
    text = lua_toboolean(lua, -1) ? "true" : "false";
  else if (type != LUA_TNIL)
    text = intern_top(lua);
  lua_pop(lua, 1);
  return text;
}

static KilnFieldType read_type(lua_State *lua, int table, KilnField *field)
{
  const char *name = read_text(lua, table, "type");
  if (g_strcmp0(name, "template") == 0 || g_strcmp0(name, "entity") == 0) {
    field->subject = g_strcmp0(name, "template") == 0 ? KILN_NAMES_TEMPLATE : KILN_NAMES_ENTITY;
    return KILN_FIELD_TEXT;
  }
  if (g_strcmp0(name, "colour") == 0) {
    field->is_colour = TRUE;
    return KILN_FIELD_TEXT;
  }
  if (g_strcmp0(name, "condition") == 0 || g_strcmp0(name, "effects") == 0) {
    field->syntax = g_strcmp0(name, "condition") == 0 ? KILN_SYNTAX_CONDITION : KILN_SYNTAX_EFFECTS;
    return KILN_FIELD_TEXT;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(kiln_field_type_names); i++)
    if (g_strcmp0(name, kiln_field_type_names[i]) == 0)
      return (KilnFieldType)i;
  return luaL_error(lua, "%s",
                    _("a field's type must be number, integer, boolean, text, words, choice, colour, file, "
                      "template, entity, condition or effects"));
}

static void read_field(lua_State *lua, int table, KilnField *field, GPtrArray *storage)
{
  field->key = read_name(lua, table, "key");
  field->type = read_type(lua, table, field);
  field->initial = read_default(lua, table);
  field->min = read_number(lua, table, "min", -G_MAXDOUBLE);
  field->max = read_number(lua, table, "max", G_MAXDOUBLE);
  field->unit = read_text(lua, table, "unit");
  field->help = read_text(lua, table, "help");
  field->choices = read_texts(lua, table, "choices", storage);
  const char *folder = read_text(lua, table, "folder");
  field->folder = folder != NULL ? folder : "";

  KilnValue value;
  if (field->type == KILN_FIELD_CHOICE && field->choices == NULL)
    luaL_error(lua, _("%s needs a list of choices"), field->key);
  else if (!kiln_field_parse(field, kiln_field_get_initial(field), &value, NULL))
    luaL_error(lua, _("%s needs a default that suits its type and range"), field->key);
}

/* Reads the list of fields under `key`, and returns their number. */
static guint read_fields(lua_State *lua, int table, const char *key, const KilnField **list,
                         GPtrArray *storage)
{
  guint count = push_member(lua, table, key, LUA_TTABLE) ? (guint)lua_rawlen(lua, -1) : 0;
  KilnField *fields = allocate(storage, count * sizeof *fields);
  for (guint i = 0; i < count; i++) {
    if (lua_rawgeti(lua, -1, (lua_Integer)i + 1) != LUA_TTABLE)
      luaL_error(lua, "%s", _("each field must be a table"));
    read_field(lua, lua_gettop(lua), &fields[i], storage);
    if (kiln_description_find_field(&(KilnDescription){.fields = fields, .n_fields = i}, fields[i].key) !=
        NULL)
      luaL_error(lua, _("two fields are called %s"), fields[i].key);
    lua_pop(lua, 1);
  }
  lua_pop(lua, 1);
  *list = fields;
  return count;
}

static void read_signature(lua_State *lua, int table, KilnSignature *signature, GPtrArray *storage)
{
  signature->name = read_text(lua, table, "name");
  if (signature->name == NULL)
    luaL_error(lua, "%s", _("a message or an action that is a table needs a name"));
  signature->help = read_text(lua, table, "help");
  signature->is_for_scripts = push_member(lua, table, "for_scripts", LUA_TBOOLEAN) && lua_toboolean(lua, -1);
  lua_pop(lua, 1);
  signature->n_arguments = read_fields(lua, table, "arguments", &signature->arguments, storage);
}

/* Each message or action is a name, or a table that says more. Returns the names of both kinds. */
static const char *const *read_signatures(lua_State *lua, int table, const char *key,
                                          const KilnSignature **list, GPtrArray *storage)
{
  gsize count = push_member(lua, table, key, LUA_TTABLE) ? lua_rawlen(lua, -1) : 0;
  const char **names = count > 0 ? allocate(storage, (count + 1) * sizeof *names) : NULL;
  KilnSignature *next = allocate(storage, (count + 1) * sizeof *next);
  *list = next;
  for (gsize i = 0; i < count; i++) {
    if (lua_rawgeti(lua, -1, (lua_Integer)i + 1) == LUA_TTABLE) {
      read_signature(lua, lua_gettop(lua), next, storage);
      names[i] = next++->name;
    } else {
      names[i] = intern_top(lua);
    }
    lua_pop(lua, 1);
  }
  lua_pop(lua, 1);
  return names;
}

KilnDescription *kiln_describe_component(lua_State *lua, int index, GPtrArray *storage)
{
  KilnDescription *description = allocate(storage, sizeof *description);
  description->name = read_name(lua, index, "name");
  description->help = read_text(lua, index, "help");
  double version = read_number(lua, index, "version", 1);
  description->version = version >= 1 && version <= G_MAXINT ? (guint)version : 1;
  description->messages = read_signatures(lua, index, "messages", &description->message_signatures, storage);
  description->actions = read_signatures(lua, index, "actions", &description->action_signatures, storage);
  description->n_fields = read_fields(lua, index, "fields", &description->fields, storage);
  return description;
}
