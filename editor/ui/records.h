/* The file choosers for saved games and replays. */
#pragma once
#include "editor/ui/workspace.h"
#include "runtime/game/record.h"

/* Both first pause a running game. */
void kiln_records_ask_to_write(KilnWorkspace *workspace, KilnRecordKind kind);
void kiln_records_ask_to_open(KilnWorkspace *workspace, KilnRecordKind kind);
