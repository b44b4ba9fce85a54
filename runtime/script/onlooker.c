#include "runtime/script/onlooker.h"

#include "runtime/script/api.h"
#include "runtime/script/sandbox-private.h"

static int read_world(lua_State *lua)
{
  const KilnWorldLender *lender = lua_touserdata(lua, lua_upvalueindex(1));
  KilnWorld *world = lender->borrow(lender->data);
  if (world == NULL)
    return luaL_error(lua, "%s", _("there is no world to read, as no game has been started"));
  kiln_sandbox_get(lua)->desc.owner = world;
  return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

void kiln_onlooker_open_api(lua_State *lua, const KilnWorldLender *lender)
{
  lua_getglobal(lua, "kiln");
  for (const luaL_Reg *const *subject = kiln_api_readers; *subject != NULL; subject++) {
    for (const luaL_Reg *reader = *subject; reader->name != NULL; reader++) {
      lua_pushlightuserdata(lua, (gpointer)lender);
      lua_pushcfunction(lua, reader->func);
      lua_pushcclosure(lua, read_world, 2);
      lua_setfield(lua, -2, reader->name);
    }
  }
  lua_pop(lua, 1);
}

void kiln_onlooker_begin(KilnWorld *world)
{
  world->onlooker = world->fog_player;
}

void kiln_onlooker_end(KilnWorld *world)
{
  world->onlooker = 0;
}

gboolean kiln_onlooker_sees(const KilnWorld *world, KilnEntityId id)
{
  const KilnEntity *entity = kiln_world_find_entity(world, id);
  return entity != NULL && (world->onlooker == 0 || kiln_entity_is_seen_by(world, entity, world->onlooker));
}
