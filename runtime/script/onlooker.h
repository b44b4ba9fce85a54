/* The functions that read a world, for a Lua state that is no part of it and has it only on loan. */
#pragma once
#include "runtime/script/sandbox.h"
#include "runtime/sim/world.h"

typedef struct {
  KilnWorld *(*borrow)(gpointer data); /* Called for each use. NULL when there is no world. */
  gpointer data;
} KilnWorldLender;

/* Takes over the sandbox's owner. `lender` must outlive the state. */
void kiln_onlooker_open_api(lua_State *lua, const KilnWorldLender *lender);

/* Between these, a world tells only what the fog of war that it shows would let a player see. */
void kiln_onlooker_begin(KilnWorld *world);
void kiln_onlooker_end(KilnWorld *world);
gboolean kiln_onlooker_sees(const KilnWorld *world, KilnEntityId id);
