#pragma once
#include "editor/export/zip-writer.h"
#include "editor/project/progress.h"
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

#define KILN_ARCHIVE_EXTENSION ".kiln"

typedef struct {
  KilnVfs *vfs;
  const char *filename;
  gboolean precompiles; /* Adds bytecode beside each script, which only an exported game's player loads. */
  gboolean is_top_only; /* Leaves out the mods that the top one depends on. */
  GHashTable *left_out; /* Paths of the stack, or NULL. */
  KilnProgress progress;
  const gint *is_cancelled; /* An atomic flag, or NULL. */
} KilnPackDesc;

/* Writes the saved files of the stack, less sources/, as one zip that mounts as the same stack.
 * A failure leaves any earlier file of that name as it was. May run on any thread. */
gboolean kiln_pack_write(const KilnPackDesc *desc, GError **error);

/* The same, after checking the stack. A start map that does not load stops it; other `problems` do not. */
gboolean kiln_pack(const KilnPackDesc *desc, KilnProblems *problems, GError **error);

/* Fails if writing `filename` would change one of the stack's mods. */
gboolean kiln_pack_check_destination(KilnVfs *vfs, const char *filename, GError **error);

/* Fails if the start map does not load. A stack with no map at all is a library or an add-on, and passes. */
gboolean kiln_pack_check_start(KilnVfs *vfs, KilnProblems *problems, GError **error);
