/* The Lua state of the computer players. It reads the world, and can change it only by commands. It runs as
 * part of the tick and its state is saved, so replays need not record what it commands. */
#pragma once
#include "runtime/components/native.h"

#define KILN_AI_FOLDER "simulation/ai/"

typedef struct KilnAi KilnAi;
typedef struct KilnSandbox KilnSandbox;
typedef struct lua_State lua_State;

KilnAi *kiln_ai_new(KilnWorld *world);
void kiln_ai_free(KilnAi *ai);

/* The state is made when it is first needed. */
KilnSandbox *kiln_ai_get_sandbox(KilnAi *ai);

/* Gives a turn to each computer player that is due one. */
void kiln_ai_think(KilnAi *ai);

void kiln_ai_forget(KilnAi *ai, KilnComputerPlayer *player);
void kiln_ai_audit(KilnAi *ai);

/* Within a call of an AI or of the GUI: pushes a copy of a value that the simulation's state keeps. */
void kiln_ai_push_copy(KilnAi *ai, lua_State *lua, int reference);
