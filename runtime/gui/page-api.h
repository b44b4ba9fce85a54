/* Pages, widgets and the canvas as Lua objects; data/lua/gui.lua documents them. Every function here is for
 * use within a sandbox's body, and may raise a Lua error. */
#pragma once
#include "runtime/gui/page.h"

#include <lua.h>

void kiln_page_open_api(lua_State *lua, KilnGuiKit *kit);

/* Pushes the page's object, which takes `page`: it is freed when that is collected. */
void kiln_page_push(lua_State *lua, KilnPage *page);

/* Calls the handlers for what has happened since the last call. Those that the XML names are methods of the
 * table at `receiver_index`. After an error, the next call goes on with the rest. */
void kiln_page_deliver(lua_State *lua, KilnPage *page, int receiver_index);

/* Pushes the canvas, in the game's units, with its cursor at the origin. It draws into `painting`, which must
 * last until the next call or the end of the Lua state. */
void kiln_canvas_push(lua_State *lua, KilnGuiKit *kit, KilnPainting *painting, float width_pixels,
                      float height_pixels);
