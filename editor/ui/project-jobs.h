/* Commands that ask for a file if they need one, and then work in the background. */
#pragma once
#include "editor/ui/workspace.h"

/* Saves first, so that the archive holds what is on screen. */
void kiln_jobs_pack(KilnWorkspace *workspace);

/* The new files are one step of the history, and are written by the next save. */
void kiln_jobs_import(KilnWorkspace *workspace);
void kiln_jobs_check(KilnWorkspace *workspace);
