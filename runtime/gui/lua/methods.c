#include "runtime/gui/lua/objects.h"
#include "runtime/script/sandbox.h"

enum {
  WIDGET_COST = 300,       /* Instructions' worth of making one. */
  LONGEST_ANIMATION = 3600 /* Seconds. */
};

static int find(lua_State *lua)
{
  const KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  KilnWidget *found = kiln_widget_find(widget, luaL_checkstring(lua, 2));
  if (found == NULL)
    return luaL_error(lua, _("no widget within <%s> at %s:%d has the id “%s”"),
                      kiln_widget_kinds[widget->kind].name, widget->origin.path, widget->origin.line,
                      lua_tostring(lua, 2));
  kiln_lua_push_widget(lua, 1, found);
  return 1;
}

static int has(lua_State *lua)
{
  const KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  lua_pushboolean(lua, kiln_widget_find(widget, luaL_checkstring(lua, 2)) != NULL);
  return 1;
}

static void check_room(lua_State *lua, const KilnWidget *parent, KilnWidgetKind kind, guint count,
                       guint levels)
{
  if (!kiln_widget_kind_accepts(parent->kind, kind) || kind == KILN_WIDGET_PROTOTYPE)
    luaL_error(lua, _("<%s> cannot hold <%s>"), kiln_widget_kinds[parent->kind].name,
               kiln_widget_kinds[kind].name);
  if (!kiln_widget_has_room(parent, count, levels))
    luaL_error(lua, _("a page holds at most %d widgets, %d deep"), KILN_MAX_WIDGETS, KILN_MAX_WIDGET_DEPTH);
  kiln_sandbox_charge(lua, (gint64)count * WIDGET_COST);
}

KilnWidget *kiln_lua_add_widget(lua_State *lua, KilnWidget *parent, KilnWidgetKind kind)
{
  check_room(lua, parent, kind, 1, 1);
  KilnWidget *child = kiln_widget_new(parent->page, kind, kiln_sandbox_locate(lua));
  kiln_widget_append(parent, child);
  return child;
}

static KilnWidget *add_named(lua_State *lua, KilnWidget *parent, const char *name)
{
  const KilnWidget *prototype = g_hash_table_lookup(parent->page->prototypes, name);
  if (prototype != NULL) {
    const KilnWidget *original = kiln_widget_get_child(prototype, 0);
    check_room(lua, parent, original->kind, kiln_widget_count_all(original),
               kiln_widget_count_levels(original));
    return kiln_widget_append_copy(parent, original);
  }
  int kind = kiln_widget_kind_find(name);
  if (kind < 0)
    luaL_error(lua, _("there is no widget or prototype called “%s”"), name);
  if (kind == KILN_WIDGET_INCLUDE)
    luaL_error(lua, "%s", _("put the <Include> in a <Prototype>, and add that"));
  return kiln_lua_add_widget(lua, parent, kind);
}

static void set_members(lua_State *lua, int object, int table)
{
  luaL_checktype(lua, table, LUA_TTABLE);
  for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
    lua_pushvalue(lua, -2);
    lua_insert(lua, -2);
    lua_settable(lua, object);
  }
}

static int add(lua_State *lua)
{
  KilnWidget *parent = kiln_lua_check_widget(lua, 1);
  lua_settop(lua, 3);
  kiln_lua_push_widget(lua, 1, add_named(lua, parent, luaL_checkstring(lua, 2)));
  if (!lua_isnil(lua, 3))
    set_members(lua, 4, 3);
  return 1;
}

static int set(lua_State *lua)
{
  kiln_lua_check_widget(lua, 1);
  set_members(lua, 1, 2);
  lua_settop(lua, 1);
  return 1;
}

void kiln_lua_truncate(lua_State *lua, int object, guint n_children)
{
  KilnWidget *widget = kiln_lua_check_widget(lua, object);
  for (guint i = n_children; i < widget->children->len; i++)
    kiln_lua_forget_widget(lua, object, widget->children->pdata[i]);
  kiln_widget_truncate(widget, n_children);
}

static int set_count(lua_State *lua)
{
  KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  lua_Integer count = luaL_checkinteger(lua, 2);
  const char *name = luaL_checkstring(lua, 3);
  luaL_argcheck(lua, count >= 0, 2, _("a count cannot be negative"));
  while (widget->children->len < count)
    add_named(lua, widget, name);
  kiln_lua_truncate(lua, 1, (guint)count);
  return 0;
}

static int clear(lua_State *lua)
{
  kiln_lua_truncate(lua, 1, 0);
  return 0;
}

static int remove_widget(lua_State *lua)
{
  KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  if (widget->parent == NULL)
    return luaL_error(lua, "%s", _("a page cannot be removed"));
  kiln_lua_forget_widget(lua, 1, widget);
  kiln_widget_remove(widget);
  return 0;
}

static int count(lua_State *lua)
{
  lua_pushinteger(lua, kiln_lua_check_widget(lua, 1)->children->len);
  return 1;
}

static int child(lua_State *lua)
{
  const KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  lua_Integer number = luaL_checkinteger(lua, 2);
  kiln_lua_push_widget(
      lua, 1, number >= 1 && number <= widget->children->len ? widget->children->pdata[number - 1] : NULL);
  return 1;
}

static int children(lua_State *lua)
{
  const KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  lua_createtable(lua, (int)widget->children->len, 0);
  KILN_WIDGET_FOREACH (each, widget) {
    kiln_lua_push_widget(lua, 1, each);
    lua_rawseti(lua, -2, each->index + 1);
  }
  return 1;
}

static int on(lua_State *lua)
{
  kiln_lua_check_widget(lua, 1);
  lua_settop(lua, 3);
  lua_pushfstring(lua, "on_%s", luaL_checkstring(lua, 2));
  lua_pushvalue(lua, 3);
  lua_settable(lua, 1);
  lua_settop(lua, 1);
  return 1;
}

/* On the page itself, it takes the focus away. */
static int focus(lua_State *lua)
{
  KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  if (widget->parent != NULL && !kiln_widget_kind_has(widget->kind, KILN_GUI_FOCUSABLE))
    return luaL_error(lua, _("<%s> cannot have the focus"), kiln_widget_kinds[widget->kind].name);
  kiln_page_set_focus(widget->page, widget->parent != NULL ? widget : NULL);
  return 0;
}

static int reveal(lua_State *lua)
{
  KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  widget->page->revealed = widget;
  return 0;
}

static int box(lua_State *lua)
{
  const KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  kiln_page_settle(widget->page);
  KilnGuiFrame frame = widget->page->frame;
  lua_pushnumber(lua, (widget->box.x - frame.box.x) / frame.scale);
  lua_pushnumber(lua, (widget->box.y - frame.box.y) / frame.scale);
  lua_pushnumber(lua, widget->box.width / frame.scale);
  lua_pushnumber(lua, widget->box.height / frame.scale);
  return 4;
}

/* From the value, the seconds and the function, which start at `index`. */
static KilnTween check_tween(lua_State *lua, KilnWidget *widget, KilnGuiAttribute attribute, int index)
{
  float units = widget->page->units.height;
  lua_settop(lua, index + 2);
  luaL_checktype(lua, index, LUA_TNUMBER);
  KilnTween tween = {
      widget, attribute, kiln_gui_value_convert(attribute, widget->values[attribute], units).numbers[0],
      kiln_lua_check_value(lua, index, attribute, units).numbers[0], luaL_checknumber(lua, index + 1)};
  luaL_argcheck(lua, tween.seconds >= 0 && tween.seconds <= LONGEST_ANIMATION, index + 1,
                _("expected from 0 to 3600 seconds"));
  luaL_argexpected(lua, lua_isnil(lua, index + 2) || lua_isfunction(lua, index + 2), index + 2, "function");
  kiln_lua_store(lua, 1, attribute);
  return tween;
}

static int fade(lua_State *lua)
{
  KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  KilnTween tween = check_tween(lua, widget, KILN_GUI_OPACITY, 2);
  tween.hides_at_end = tween.to == 0;
  if (!kiln_widget_get(widget, KILN_GUI_VISIBLE) && !tween.hides_at_end) {
    tween.from = 0;
    kiln_widget_set_number(widget, KILN_GUI_OPACITY, 0);
    kiln_widget_set_number(widget, KILN_GUI_VISIBLE, TRUE);
  }
  kiln_page_start_tween(widget->page, tween);
  return 0;
}

static int animate(lua_State *lua)
{
  KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  const char *name = luaL_checkstring(lua, 2);
  int attribute = kiln_gui_attribute_find(widget->kind, name);
  if (attribute < 0)
    return kiln_lua_raise(lua, kiln_gui_attribute_dup_complaint((int)widget->kind, name));
  KilnGuiType type = kiln_gui_attributes[attribute].type;
  if (type != KILN_GUI_TYPE_NUMBER && type != KILN_GUI_TYPE_LENGTH && type != KILN_GUI_TYPE_SIZE)
    return luaL_error(lua, _("“%s” cannot be animated"), name);

  KilnTween tween = check_tween(lua, widget, attribute, 3);
  if (widget->values[attribute]->extent != KILN_EXTENT_UNITS) {
    kiln_page_settle(widget->page);
    tween.from =
        (attribute == KILN_GUI_WIDTH ? widget->box.width : widget->box.height) / widget->page->frame.scale;
  }
  kiln_page_start_tween(widget->page, tween);
  return 0;
}

const luaL_Reg kiln_widget_methods[] = {
    {"find", find},
    {"has", has},
    {"add", add},
    {"set", set},
    {"set_count", set_count},
    {"clear", clear},
    {"remove", remove_widget},
    {"count", count},
    {"child", child},
    {"children", children},
    {"on", on},
    {"focus", focus},
    {"reveal", reveal},
    {"box", box},
    {"fade", fade},
    {"animate", animate},
    {NULL, NULL},
};
