/* The checks that come before an export, cut down to what its maker can mend. Any thread. */
#pragma once
#include "editor/project/progress.h"
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

/* A mod answers for its own files, and a game for all but those of 0 A.D. Either also answers for what it
 * breaks in the rest. Adds those problems, and returns how many are errors. */
guint kiln_export_check(KilnVfs *vfs, gboolean is_mod, KilnProblems *problems, KilnProgress progress,
                        const gint *is_cancelled);
