/* The arguments that a connection gives to an action, from their text to the call. */
#pragma once
#include "runtime/script/sandbox.h"
#include "runtime/script/scripts.h"

/* Of the first of those components that offers the action. NULL if that gives only its name. */
const KilnSignature *kiln_arguments_find_signature(const KilnWorld *world, const KilnParam *values,
                                                   const char *action);

/* A kept value for kiln_entity_act(). Each argument becomes what the action declares, so the name of an
 * entity becomes the entity. Several are kept as one plain table, so that a timer can hold them and be saved.
 */
int kiln_arguments_keep(KilnScripts *scripts, const KilnEntity *target, const char *action, const char *text,
                        int message_data);

/* If the value on top of the stack is such a table, puts its members in its place. */
void kiln_arguments_spread(lua_State *lua);
