/* A widget's members: its attributes, its methods, and the few below. */
#include "runtime/gui/behaviour.h"
#include "runtime/gui/lua/objects.h"

typedef enum {
  MEMBER_DATA = KILN_SLOT_DATA,
  MEMBER_PARENT,
  MEMBER_INDEX,
  MEMBER_TYPE,
  MEMBER_FOCUSED,
  MEMBER_HOVERED,
  MEMBER_ITEMS,
  MEMBER_OPTIONS
} Member;

static const struct {
  const char *name;
  Member member;
  int only_kind;
} extras[] = {
    {"data", MEMBER_DATA, -1},
    {"parent", MEMBER_PARENT, -1},
    {"index", MEMBER_INDEX, -1},
    {"type", MEMBER_TYPE, -1},
    {"focused", MEMBER_FOCUSED, -1},
    {"hovered", MEMBER_HOVERED, -1},
    {"items", MEMBER_ITEMS, KILN_WIDGET_LIST},
    {"options", MEMBER_OPTIONS, KILN_WIDGET_CHOICE},
};

static void refuse_type(lua_State *lua, int index, const KilnGuiAttributeInfo *info)
{
  luaL_error(lua, _("“%s” cannot be a %s value"), info->name, luaL_typename(lua, index));
}

static double check_finite(lua_State *lua, int index, const KilnGuiAttributeInfo *info)
{
  if (lua_type(lua, index) != LUA_TNUMBER || !isfinite(lua_tonumber(lua, index)))
    luaL_error(lua, _("“%s” needs a finite number"), info->name);
  return lua_tonumber(lua, index);
}

static KilnGuiValue check_colour_table(lua_State *lua, int index, const KilnGuiAttributeInfo *info)
{
  KilnGuiValue value = {0};
  for (int i = 0; i < 4; i++) {
    gboolean is_opaque = lua_geti(lua, index, i + 1) == LUA_TNIL && i == 3;
    value.numbers[i] = is_opaque ? 1 : fmin(fmax(check_finite(lua, -1, info), 0), 1);
    lua_pop(lua, 1);
  }
  return value;
}

static KilnGuiValue check_number(lua_State *lua, int index, const KilnGuiAttributeInfo *info)
{
  if (info->type < KILN_GUI_TYPE_INTEGER || info->type > KILN_GUI_TYPE_INSETS)
    refuse_type(lua, index, info);
  double number = fmin(fmax(check_finite(lua, index, info), info->min), info->max);
  if (info->type == KILN_GUI_TYPE_INTEGER && number != floor(number))
    luaL_error(lua, _("“%s” must be a whole number"), info->name);
  if (info->type == KILN_GUI_TYPE_INSETS)
    return (KilnGuiValue){{number, number, number, number}};
  return (KilnGuiValue){{number}};
}

KilnGuiValue kiln_lua_check_value(lua_State *lua, int index, KilnGuiAttribute attribute, float units)
{
  const KilnGuiAttributeInfo *info = &kiln_gui_attributes[attribute];
  KilnGuiValue value = {0};
  int type = lua_type(lua, index);
  GError *error = NULL;
  if (kiln_gui_type_is_text(info->type) && (type == LUA_TSTRING || type == LUA_TNUMBER)) {
    gsize length;
    value.text = (char *)lua_tolstring(lua, index, &length);
    if (length > KILN_MAX_WIDGET_TEXT_BYTES || !g_utf8_validate_len(value.text, length, NULL))
      luaL_error(lua, _("“%s” must be UTF-8 of at most %d bytes"), info->name, KILN_MAX_WIDGET_TEXT_BYTES);
  } else if (type == LUA_TBOOLEAN && info->type == KILN_GUI_TYPE_BOOLEAN)
    value.numbers[0] = lua_toboolean(lua, index);
  else if (type == LUA_TTABLE && info->type == KILN_GUI_TYPE_COLOUR)
    value = check_colour_table(lua, lua_absindex(lua, index), info);
  else if (type == LUA_TNUMBER)
    value = check_number(lua, index, info);
  else if (type != LUA_TSTRING)
    refuse_type(lua, index, info);
  else if (!kiln_gui_value_parse(attribute, lua_tostring(lua, index), units, &value, &error)) {
    char *message = g_strdup(kiln_error_get_text(error));
    g_error_free(error);
    kiln_lua_raise(lua, message);
  }
  value.units = units;
  return value;
}

static void push_attribute(lua_State *lua, const KilnWidget *widget, KilnGuiAttribute attribute)
{
  KilnGuiType type = kiln_gui_attributes[attribute].type;
  KilnGuiValue value =
      kiln_gui_value_convert(attribute, widget->values[attribute], widget->page->units.height);
  const KilnWidget *option = widget->kind == KILN_WIDGET_CHOICE ? kiln_choice_get_option(widget) : NULL;
  lua_Integer whole;
  if (type == KILN_GUI_TYPE_HANDLER && kiln_lua_fetch(lua, 1, attribute) != LUA_TNIL)
    return;
  if (attribute == KILN_GUI_CHOSEN && option != NULL)
    lua_pushstring(lua, kiln_option_get_value(option));
  else if (kiln_gui_type_is_text(type))
    lua_pushstring(lua, value.text);
  else if (type == KILN_GUI_TYPE_BOOLEAN)
    lua_pushboolean(lua, value.numbers[0] != 0);
  else if (type > KILN_GUI_TYPE_SIZE || value.extent != KILN_EXTENT_UNITS) {
    char copy[128], *text = kiln_gui_value_format(attribute, &value);
    g_strlcpy(copy, text, sizeof copy);
    g_free(text);
    lua_pushstring(lua, copy);
  } else if (value.numbers[0] == floor(value.numbers[0]) && lua_numbertointeger(value.numbers[0], &whole))
    lua_pushinteger(lua, whole);
  else
    lua_pushnumber(lua, value.numbers[0]);
}

static void set_attribute(lua_State *lua, KilnWidget *widget, KilnGuiAttribute attribute)
{
  const KilnGuiAttributeInfo *info = &kiln_gui_attributes[attribute];
  KilnPage *page = widget->page;
  if (info->flags & KILN_GUI_IS_FIXED)
    luaL_error(lua, _("“%s” can only be set in XML"), info->name);
  kiln_page_stop_tween(page, widget, attribute);
  if (info->type == KILN_GUI_TYPE_HANDLER) {
    gboolean is_function = lua_isfunction(lua, 3);
    if (is_function)
      lua_pushvalue(lua, 3);
    else
      lua_pushnil(lua);
    kiln_lua_store(lua, 1, attribute);
    if (is_function) {
      kiln_widget_set_text(widget, attribute, KILN_FUNCTION_HANDLER);
      return;
    }
  }
  if (lua_isnil(lua, 3)) {
    kiln_widget_set(widget, attribute, NULL);
    return;
  }
  KilnGuiValue value = kiln_lua_check_value(lua, 3, attribute, page->units.height);
  if (attribute == KILN_GUI_STYLE && g_strcmp0(value.text, "") != 0 &&
      kiln_styles_find(page->kit->styles, value.text) == NULL)
    luaL_error(lua, _("there is no style called “%s”"), value.text);
  kiln_widget_set(widget, attribute, &value);
}

static void set_from_top(lua_State *lua, KilnWidget *widget, KilnGuiAttribute attribute)
{
  KilnGuiValue value = kiln_lua_check_value(lua, -1, attribute, 1);
  kiln_widget_set(widget, attribute, &value);
  lua_pop(lua, 1);
}

/* The rows of a List or the options of a Choice. Those that are there already are used again. */
static void set_entries(lua_State *lua, KilnWidget *widget)
{
  gboolean is_list = widget->kind == KILN_WIDGET_LIST;
  KilnWidgetKind kind = is_list ? KILN_WIDGET_LABEL : KILN_WIDGET_OPTION;
  if (!lua_istable(lua, 3))
    luaL_error(lua, _("“%s” must be a list"), lua_tostring(lua, 2));
  guint count = 0;
  for (; lua_rawgeti(lua, 3, count + 1) != LUA_TNIL; count++) {
    if (count < widget->children->len && kiln_widget_get_child(widget, count)->kind != kind)
      kiln_lua_truncate(lua, 1, count);
    KilnWidget *entry = kiln_widget_get_child(widget, count);
    if (entry == NULL)
      entry = kiln_lua_add_widget(lua, widget, kind);
    if (is_list)
      kiln_widget_set_text(entry, KILN_GUI_STYLE, "ListItem");
    else if (lua_istable(lua, -1)) {
      lua_pushliteral(lua, "value");
      lua_rawget(lua, -2);
      set_from_top(lua, entry, KILN_GUI_CHOSEN);
      lua_pushliteral(lua, "text");
      lua_rawget(lua, -2);
    } else
      kiln_widget_set(entry, KILN_GUI_CHOSEN, NULL);
    set_from_top(lua, entry, KILN_GUI_TEXT);
    lua_settop(lua, 3);
  }
  kiln_lua_truncate(lua, 1, count);
}

static void push_entries(lua_State *lua, const KilnWidget *widget)
{
  lua_createtable(lua, (int)widget->children->len, 0);
  KILN_WIDGET_FOREACH (entry, widget) {
    lua_pushstring(lua, entry->kind == KILN_WIDGET_OPTION ? kiln_option_get_value(entry)
                                                          : kiln_widget_get_text(entry, KILN_GUI_TEXT));
    lua_rawseti(lua, -2, entry->index + 1);
  }
}

/* Pushes the method or the number of the member that the key at 2 names. */
static int look_up(lua_State *lua, const KilnWidget *widget)
{
  lua_rawgeti(lua, lua_upvalueindex(1), widget->kind + 1);
  lua_pushvalue(lua, 2);
  int type = lua_rawget(lua, -2);
  if (type == LUA_TNIL)
    kiln_lua_raise(lua, kiln_gui_attribute_dup_complaint((int)widget->kind, luaL_tolstring(lua, 2, NULL)));
  return type;
}

static int get_member(lua_State *lua)
{
  KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  if (look_up(lua, widget) == LUA_TFUNCTION)
    return 1;
  int member = (int)lua_tointeger(lua, -1);
  switch (member) {
  case MEMBER_DATA:
    kiln_lua_fetch(lua, 1, KILN_SLOT_DATA);
    break;
  case MEMBER_PARENT:
    kiln_lua_push_widget(lua, 1, widget->parent);
    break;
  case MEMBER_INDEX:
    lua_pushinteger(lua, widget->index + 1);
    break;
  case MEMBER_TYPE:
    lua_pushstring(lua, kiln_widget_kinds[widget->kind].name);
    break;
  case MEMBER_FOCUSED:
    lua_pushboolean(lua, widget->page->focus == widget);
    break;
  case MEMBER_HOVERED:
    lua_pushboolean(lua, kiln_widget_is_within(widget->page->hovered, widget));
    break;
  case MEMBER_ITEMS:
  case MEMBER_OPTIONS:
    push_entries(lua, widget);
    break;
  default:
    push_attribute(lua, widget, member);
  }
  return 1;
}

static int set_member(lua_State *lua)
{
  KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  int member = look_up(lua, widget) == LUA_TNUMBER ? (int)lua_tointeger(lua, -1) : -1;
  lua_settop(lua, 3);
  if (member >= 0 && member < KILN_N_GUI_ATTRIBUTES)
    set_attribute(lua, widget, member);
  else if (member == MEMBER_DATA)
    kiln_lua_store(lua, 1, KILN_SLOT_DATA);
  else if (member == MEMBER_ITEMS || member == MEMBER_OPTIONS)
    set_entries(lua, widget);
  else
    luaL_error(lua, _("“%s” can only be read"), lua_tostring(lua, 2));
  return 0;
}

static void push_members_of(lua_State *lua, KilnWidgetKind kind, const luaL_Reg *methods)
{
  lua_newtable(lua);
  for (int attribute = 0; attribute < KILN_N_GUI_ATTRIBUTES; attribute++)
    if (kiln_widget_kind_has(kind, attribute)) {
      lua_pushinteger(lua, attribute);
      lua_setfield(lua, -2, kiln_gui_attributes[attribute].name);
    }
  for (gsize i = 0; i < G_N_ELEMENTS(extras); i++)
    if (extras[i].only_kind < 0 || extras[i].only_kind == (int)kind) {
      lua_pushinteger(lua, extras[i].member);
      lua_setfield(lua, -2, extras[i].name);
    }
  luaL_setfuncs(lua, methods, 0);
}

void kiln_lua_open_members(lua_State *lua, const luaL_Reg *methods)
{
  static const luaL_Reg accessors[] = {{"__index", get_member}, {"__newindex", set_member}, {NULL, NULL}};
  lua_createtable(lua, KILN_N_WIDGET_KINDS, 0);
  for (int kind = 0; kind < KILN_N_WIDGET_KINDS; kind++) {
    push_members_of(lua, kind, methods);
    lua_rawseti(lua, -2, kind + 1);
  }
  luaL_setfuncs(lua, accessors, 1);
}
