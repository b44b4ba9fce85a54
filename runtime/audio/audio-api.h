/* The functions of data/lua/audio.lua. */
#pragma once
#include "runtime/audio/audio.h"

#include <lua.h>

/* Adds them to the global `kiln`. The audio must outlive the state. */
void kiln_audio_open_api(lua_State *lua, KilnAudio *audio);
