/* What the Lua bindings of pages share. Every function may raise a Lua error. */
#pragma once
#include "runtime/gui/page-private.h"

#include <lauxlib.h>

#define KILN_WIDGET_METATABLE "kiln.Widget"

/* What an attribute holds when its handler is a function. */
#define KILN_FUNCTION_HANDLER "(function)"

/* objects.c. `holder` is the index of any object of the same page. */

/* Refuses one that has been removed. */
KilnWidget *kiln_lua_check_widget(lua_State *lua, int index);

/* A widget always has the same object. NULL gives nil. */
void kiln_lua_push_widget(lua_State *lua, int holder, KilnWidget *widget);

/* Lets the objects of a widget and its descendants be collected, before it is removed. */
void kiln_lua_forget_widget(lua_State *lua, int holder, const KilnWidget *widget);

/* Each object keeps a Lua value for each attribute, and `data` after those. Storing pops the value. */
enum {
  KILN_SLOT_DATA = KILN_N_GUI_ATTRIBUTES
};
void kiln_lua_store(lua_State *lua, int object, int slot);
int kiln_lua_fetch(lua_State *lua, int object, int slot);

/* Frees `message`. */
int kiln_lua_raise(lua_State *lua, char *message);

/* members.c */

/* Adds __index and __newindex to the table on top. */
void kiln_lua_open_members(lua_State *lua, const luaL_Reg *methods);

/* The text of the value is lent by Lua. A number out of range is brought into it. */
KilnGuiValue kiln_lua_check_value(lua_State *lua, int index, KilnGuiAttribute attribute, float units);

/* methods.c */
extern const luaL_Reg kiln_widget_methods[];
KilnWidget *kiln_lua_add_widget(lua_State *lua, KilnWidget *parent, KilnWidgetKind kind);
void kiln_lua_truncate(lua_State *lua, int object, guint n_children);

/* canvas.c */
void kiln_lua_open_canvas(lua_State *lua, KilnGuiKit *kit);
