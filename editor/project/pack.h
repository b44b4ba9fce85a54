#pragma once
#include "editor/project/progress.h"
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

#define KILN_ARCHIVE_EXTENSION ".kiln"

/* Writes the saved files of the whole stack, less sources/, as one zip that mounts as the same stack.
 * It checks the stack first. A start map that does not load stops it; other `problems` do not.
 * A failure leaves any earlier file of that name as it was. May run on any thread. */
gboolean kiln_pack(KilnVfs *vfs, const char *filename, KilnProblems *problems, KilnProgress progress,
                   GError **error);

/* The same, with bytecode beside each script. Only a player whose own archive this is will load that. */
gboolean kiln_pack_precompiled(KilnVfs *vfs, const char *filename, KilnProblems *problems,
                               KilnProgress progress, GError **error);
