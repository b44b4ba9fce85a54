/* New Dialogue, and the edits and the play-through of a dialogue for scripts. */
#pragma once
#include "editor/tools/command.h"

extern const KilnCommand kiln_dialogue_commands[];
