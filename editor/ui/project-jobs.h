/* Packing, which asks for a file and then works in the background. */
#pragma once
#include "editor/ui/workspace.h"

/* Saves first, so that the archive holds what is on screen. */
void kiln_jobs_pack(KilnWorkspace *workspace);
