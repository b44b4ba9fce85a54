/* kiln.command, kiln.panel and the other functions with which a Lua plugin says what it adds. */
#include "editor/plugins/guest-private.h"
#include "editor/plugins/tools.h"
#include "shared/base/number.h"

enum {
  MAX_LIST_LENGTH = 200
};

/* Raises the error as a fault of the plugin's, at the line that made the declaration. */
static void raise_fault(lua_State *lua)
{
  luaL_error(lua, "%s", kiln_guest_get(lua)->refusal->message);
}

/* Catches a misspelt member, which would otherwise do nothing. `known` has a space on each side of a name. */
static void check_members(lua_State *lua, int table, const char *known)
{
  for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
    const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "?";
    if (strstr(known, lua_pushfstring(lua, " %s ", key)) == NULL)
      luaL_error(lua, _("“%s” means nothing here; there may be:%s"), key, known);
    lua_pop(lua, 1);
  }
}

/* Pushes the member, and says whether it is there. */
static gboolean push_member(lua_State *lua, int table, const char *key, int type)
{
  int found = lua_getfield(lua, table, key);
  if (found != LUA_TNIL && found != type)
    luaL_error(lua, _("“%s” must be of the type %s, not %s"), key, lua_typename(lua, type),
               lua_typename(lua, found));
  return found != LUA_TNIL;
}

static const char *intern_top(lua_State *lua, const char *key)
{
  if (lua_type(lua, -1) != LUA_TSTRING ||
      !g_utf8_validate_len(lua_tostring(lua, -1), lua_rawlen(lua, -1), NULL))
    luaL_error(lua, _("“%s” must hold only UTF-8 text"), key);
  return g_intern_string(lua_tostring(lua, -1));
}

/* Interned; NULL if it is absent or empty. */
static const char *get_text(lua_State *lua, int table, const char *key)
{
  const char *text = push_member(lua, table, key, LUA_TSTRING) ? intern_top(lua, key) : "";
  lua_pop(lua, 1);
  return *text != '\0' ? text : NULL;
}

static double get_number(lua_State *lua, int table, const char *key, double fallback)
{
  double number = push_member(lua, table, key, LUA_TNUMBER) ? lua_tonumber(lua, -1) : fallback;
  lua_pop(lua, 1);
  return number;
}

/* Pushes the list, and gives its length. */
static int push_list(lua_State *lua, int table, const char *key)
{
  lua_Unsigned length = push_member(lua, table, key, LUA_TTABLE) ? lua_rawlen(lua, -1) : 0;
  if (length > MAX_LIST_LENGTH)
    luaL_error(lua, _("“%s” may hold at most %d things"), key, MAX_LIST_LENGTH);
  return (int)length;
}

/* Pushes a table of the list on top of the stack, and gives its index. */
static int push_entry(lua_State *lua, int number, const char *key)
{
  if (lua_rawgeti(lua, -1, number) != LUA_TTABLE)
    luaL_error(lua, _("“%s” must be a list of tables"), key);
  return lua_gettop(lua);
}

static void read_texts(lua_State *lua, int table, const char *key, const char *texts[MAX_LIST_LENGTH + 1])
{
  int count = push_list(lua, table, key);
  for (int i = 0; i < count; i++) {
    lua_rawgeti(lua, -1, i + 1);
    texts[i] = intern_top(lua, key);
    lua_pop(lua, 1);
  }
  texts[count] = NULL;
  lua_pop(lua, 1);
}

static const char *get_default(lua_State *lua, int table)
{
  int type = lua_getfield(lua, table, "default");
  const char *text = NULL;
  if (type == LUA_TNUMBER)
    text = g_intern_string(kiln_number_format(lua_tonumber(lua, -1)).text);
  else if (type == LUA_TBOOLEAN)
    text = lua_toboolean(lua, -1) ? "true" : "false";
  else if (type != LUA_TNIL)
    text = intern_top(lua, "default");
  lua_pop(lua, 1);
  return text;
}

static void read_field(lua_State *lua, int table, KilnFeature *feature)
{
  const char *choices[MAX_LIST_LENGTH + 1], *labels[MAX_LIST_LENGTH + 1];
  check_members(lua, table, " key label type default min max unit help heading choices labels ");
  read_texts(lua, table, "choices", choices);
  read_texts(lua, table, "labels", labels);
  KilnPluginField field = {.choices = choices, .labels = labels};
  field.key = get_text(lua, table, "key");
  field.label = get_text(lua, table, "label");
  field.type = get_text(lua, table, "type");
  field.initial = get_default(lua, table);
  field.min = get_number(lua, table, "min", 0);
  field.max = get_number(lua, table, "max", 0);
  field.unit = get_text(lua, table, "unit");
  field.help = get_text(lua, table, "help");
  field.heading = get_text(lua, table, "heading");
  if (!kiln_feature_add_field(feature, &field, kiln_guest_prepare_refusal(lua)))
    raise_fault(lua);
}

static void require_function(lua_State *lua, int table, const char *key)
{
  if (!push_member(lua, table, key, LUA_TFUNCTION))
    luaL_error(lua, _("“%s” is missing"), key);
  lua_pop(lua, 1);
}

static void read_extensions(lua_State *lua, int table, KilnFeature *feature)
{
  const char *extensions[MAX_LIST_LENGTH + 1];
  read_texts(lua, table, "extensions", extensions);
  if (extensions[0] == NULL)
    luaL_error(lua, _("“%s” is missing"), "extensions");
  for (const char **each = extensions; *each != NULL; each++)
    kiln_feature_add_extension(feature, *each);
}

static KilnFeature *describe(lua_State *lua, int table, KilnFeatureKind kind)
{
  const char *name = get_text(lua, table, "name"), *label = get_text(lua, table, "label");
  KilnFeature *feature = kiln_plugin_add_feature(kiln_guest_get(lua)->plugin, kind, name, label,
                                                 kiln_guest_prepare_refusal(lua));
  if (feature == NULL) {
    raise_fault(lua);
    return NULL;
  }
  feature->help = get_text(lua, table, "help");
  feature->keys = get_text(lua, table, "keys");
  feature->icon = get_text(lua, table, "icon");
  feature->hint = get_text(lua, table, "hint");
  feature->needs_no_map = push_member(lua, table, "needs_map", LUA_TBOOLEAN) && !lua_toboolean(lua, -1);
  lua_pop(lua, 1);

  int n_fields = push_list(lua, table, "fields");
  for (int i = 1; i <= n_fields; i++) {
    read_field(lua, push_entry(lua, i, "fields"), feature);
    lua_pop(lua, 1);
  }
  lua_pop(lua, 1);

  if (kind == KILN_FEATURE_IMPORTER || kind == KILN_FEATURE_EXPORTER)
    read_extensions(lua, table, feature);
  if (kind != KILN_FEATURE_PANEL && kind != KILN_FEATURE_TOOL)
    require_function(lua, table, kind == KILN_FEATURE_BRUSH ? "dab" : "run");
  if ((kind == KILN_FEATURE_TOOL || kind == KILN_FEATURE_BRUSH) &&
      !kiln_feature_make_tool(feature, kiln_guest_prepare_refusal(lua)))
    raise_fault(lua);
  return feature;
}

/* Every state keeps the table, for its functions. Only the first makes a feature of it; others give NULL. */
static KilnFeature *declare(lua_State *lua, int table, KilnFeatureKind kind, const char *members)
{
  const KilnGuest *guest = kiln_guest_get(lua);
  if (guest->is_loaded)
    luaL_error(lua, _("kiln.%s can be called only while the plugin loads"), kiln_feature_kind_names[kind]);
  luaL_checktype(lua, table, LUA_TTABLE);
  check_members(lua, table, members);
  KilnFeature *feature = guest->is_describing ? describe(lua, table, kind) : NULL;

  luaL_getsubtable(lua, LUA_REGISTRYINDEX, KILN_DECLARATIONS_KEY);
  lua_getfield(lua, table, "name");
  lua_pushvalue(lua, table);
  lua_rawset(lua, -3);
  lua_pop(lua, 1);
  return feature;
}

static int declare_panel(lua_State *lua)
{
  const KilnFeature *panel =
      declare(lua, 1, KILN_FEATURE_PANEL, " name label help needs_map fields buttons ");
  int n_buttons = push_list(lua, 1, "buttons");
  if (n_buttons == 0)
    return luaL_error(lua, _("“%s” is missing"), "buttons");
  for (int i = 1; i <= n_buttons; i++) {
    KilnFeature *button =
        declare(lua, push_entry(lua, i, "buttons"), KILN_FEATURE_COMMAND, " name label help run ");
    if (button != NULL && panel != NULL) {
      kiln_feature_join_panel(button, panel);
      button->needs_no_map = panel->needs_no_map;
    }
    lua_pop(lua, 1);
  }
  return 0;
}

static int declare_command(lua_State *lua)
{
  declare(lua, 1, KILN_FEATURE_COMMAND, " name label help keys needs_map fields run ");
  return 0;
}

static int declare_tool(lua_State *lua)
{
  declare(lua, 1, KILN_FEATURE_TOOL, " name label help keys icon hint fields press drag release ");
  return 0;
}

static int declare_brush(lua_State *lua)
{
  declare(lua, 1, KILN_FEATURE_BRUSH, " name label help keys icon hint fields dab ");
  return 0;
}

static int declare_check(lua_State *lua)
{
  declare(lua, 1, KILN_FEATURE_CHECK, " name label help run ");
  return 0;
}

static int declare_importer(lua_State *lua)
{
  declare(lua, 1, KILN_FEATURE_IMPORTER, " name label help extensions run ");
  return 0;
}

static int declare_exporter(lua_State *lua)
{
  declare(lua, 1, KILN_FEATURE_EXPORTER, " name label help keys extensions fields run ");
  return 0;
}

const luaL_Reg kiln_guest_declaring_functions[] = {
    {"command", declare_command},   {"panel", declare_panel},
    {"tool", declare_tool},         {"brush", declare_brush},
    {"check", declare_check},       {"importer", declare_importer},
    {"exporter", declare_exporter}, {NULL, NULL},
};
