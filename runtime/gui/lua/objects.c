/* The objects of a page share a table from widget to object, so the root's, which owns the page, lives as
 * long as any of them. */
#include "runtime/gui/lua/objects.h"

#include "runtime/gui/page-api.h"

#define PAGES_KEY "kiln.pages" /* From a page to its root's object, weakly. */

enum {
  SLOTS = 1,
  SIBLINGS,
  N_USER_VALUES = SIBLINGS
};

typedef struct {
  KilnWidget *widget;
  KilnPage *owned_page;
} Object;

int kiln_lua_raise(lua_State *lua, char *message)
{
  char copy[512];
  g_strlcpy(copy, message, sizeof copy);
  g_free(message);
  return luaL_error(lua, "%s", copy);
}

KilnWidget *kiln_lua_check_widget(lua_State *lua, int index)
{
  const Object *object = luaL_testudata(lua, index, KILN_WIDGET_METATABLE);
  if (object == NULL)
    luaL_error(lua, "%s", _("expected a widget; is there a dot where a colon should be?"));
  else if (object->widget == NULL || object->widget->page == NULL)
    luaL_error(lua, "%s", _("this widget has been removed"));
  else
    return object->widget;
  g_assert_not_reached();
}

/* Replaces the table of siblings on top with the new object. */
static Object *make_object(lua_State *lua, KilnWidget *widget)
{
  Object *object = lua_newuserdatauv(lua, sizeof(Object), N_USER_VALUES);
  *object = (Object){kiln_widget_ref(widget)};
  luaL_setmetatable(lua, KILN_WIDGET_METATABLE);
  lua_pushvalue(lua, -1);
  lua_rawsetp(lua, -3, widget);
  lua_insert(lua, -2);
  lua_setiuservalue(lua, -2, SIBLINGS);
  return object;
}

void kiln_lua_push_widget(lua_State *lua, int holder, KilnWidget *widget)
{
  if (widget == NULL) {
    lua_pushnil(lua);
    return;
  }
  lua_getiuservalue(lua, holder, SIBLINGS);
  if (lua_rawgetp(lua, -1, widget) != LUA_TNIL) {
    lua_remove(lua, -2);
    return;
  }
  lua_pop(lua, 1);
  make_object(lua, widget);
}

void kiln_lua_forget_widget(lua_State *lua, int holder, const KilnWidget *widget)
{
  lua_getiuservalue(lua, holder, SIBLINGS);
  lua_pushnil(lua);
  lua_rawsetp(lua, -2, widget);
  lua_pop(lua, 1);
  KILN_WIDGET_FOREACH (child, widget)
    kiln_lua_forget_widget(lua, holder, child);
}

void kiln_lua_store(lua_State *lua, int object, int slot)
{
  if (lua_getiuservalue(lua, object, SLOTS) == LUA_TNIL) {
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_setiuservalue(lua, object, SLOTS);
  }
  lua_insert(lua, -2);
  lua_rawseti(lua, -2, slot);
  lua_pop(lua, 1);
}

int kiln_lua_fetch(lua_State *lua, int object, int slot)
{
  if (lua_getiuservalue(lua, object, SLOTS) == LUA_TNIL)
    return LUA_TNIL;
  int type = lua_rawgeti(lua, -1, slot);
  lua_remove(lua, -2);
  return type;
}

static int collect(lua_State *lua)
{
  Object *object = luaL_checkudata(lua, 1, KILN_WIDGET_METATABLE);
  g_clear_pointer(&object->owned_page, kiln_page_free);
  g_clear_pointer(&object->widget, kiln_widget_unref);
  return 0;
}

static int to_string(lua_State *lua)
{
  const KilnWidget *widget = kiln_lua_check_widget(lua, 1);
  lua_pushfstring(lua, "<%s id=\"%s\">", kiln_widget_kinds[widget->kind].name,
                  kiln_widget_get_text(widget, KILN_GUI_ID));
  return 1;
}

void kiln_page_open_api(lua_State *lua, KilnGuiKit *kit)
{
  static const luaL_Reg metamethods[] = {{"__gc", collect}, {"__tostring", to_string}, {NULL, NULL}};
  luaL_newmetatable(lua, KILN_WIDGET_METATABLE);
  luaL_setfuncs(lua, metamethods, 0);
  lua_pushliteral(lua, "widget");
  lua_setfield(lua, -2, "__metatable");
  kiln_lua_open_members(lua, kiln_widget_methods);
  lua_pop(lua, 1);

  lua_newtable(lua);
  lua_newtable(lua);
  lua_pushliteral(lua, "v");
  lua_setfield(lua, -2, "__mode");
  lua_setmetatable(lua, -2);
  lua_setfield(lua, LUA_REGISTRYINDEX, PAGES_KEY);
  kiln_lua_open_canvas(lua, kit);
}

void kiln_page_push(lua_State *lua, KilnPage *page)
{
  lua_newtable(lua);
  make_object(lua, page->root)->owned_page = page;
  lua_getfield(lua, LUA_REGISTRYINDEX, PAGES_KEY);
  lua_pushvalue(lua, -2);
  lua_rawsetp(lua, -2, page);
  lua_pop(lua, 1);
}

static void push_event(lua_State *lua, const KilnSignal *signal)
{
  lua_createtable(lua, 0, 5);
  lua_pushboolean(lua, signal->shift);
  lua_setfield(lua, -2, "shift");
  lua_pushboolean(lua, signal->control);
  lua_setfield(lua, -2, "control");
  lua_pushboolean(lua, signal->is_double);
  lua_setfield(lua, -2, "is_double");
  if (!signal->has_ground)
    return;
  lua_pushnumber(lua, signal->east);
  lua_setfield(lua, -2, "x");
  lua_pushnumber(lua, signal->north);
  lua_setfield(lua, -2, "z");
}

static void call_handler(lua_State *lua, int root, int receiver, const KilnSignal *signal)
{
  KilnWidget *widget = signal->widget;
  kiln_lua_push_widget(lua, root, widget);
  int object = lua_gettop(lua);
  const KilnGuiAttributeInfo *info = &kiln_gui_attributes[signal->attribute];
  if (kiln_lua_fetch(lua, object, signal->attribute) == LUA_TNIL) {
    if (info->type != KILN_GUI_TYPE_HANDLER || !kiln_widget_has_text(widget, signal->attribute))
      return;
    const char *name = kiln_widget_get_text(widget, signal->attribute);
    lua_pop(lua, 1);
    if (lua_getfield(lua, receiver, name) != LUA_TFUNCTION)
      luaL_error(lua, _("%s:%d: %s names “%s”, but the mode has no such function"), widget->origin.path,
                 widget->origin.line, info->name, name);
    lua_pushvalue(lua, receiver);
  }
  lua_pushvalue(lua, object);
  push_event(lua, signal);
  lua_call(lua, lua_gettop(lua) - object - 1, 0);
}

void kiln_page_deliver(lua_State *lua, KilnPage *page, int receiver_index)
{
  if (page->signals.length == 0)
    return;
  int receiver = lua_absindex(lua, receiver_index), top = lua_gettop(lua);
  luaL_checkstack(lua, LUA_MINSTACK, NULL);
  lua_getfield(lua, LUA_REGISTRYINDEX, PAGES_KEY);
  gboolean is_held = lua_rawgetp(lua, -1, page) != LUA_TNIL;
  int root = lua_gettop(lua);

  /* What the handlers themselves set off waits for the next call. */
  for (guint left = page->signals.length; is_held && left > 0 && page->signals.length > 0; left--) {
    KilnSignal *queued = g_queue_pop_head(&page->signals);
    KilnSignal signal = *queued;
    gboolean is_alive = signal.widget->page != NULL; /* The page then has a reference too. */
    kiln_signal_free(queued);
    if (is_alive)
      call_handler(lua, root, receiver, &signal);
    lua_settop(lua, root);
  }
  lua_settop(lua, top);
}
