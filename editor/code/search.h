/* Finding text in every script and XML file of a stack. */
#pragma once
#include "shared/base/error.h"
#include "shared/vfs/vfs.h"

typedef struct {
  KilnOrigin origin;
  char *text; /* Of the line, around the match. */
} KilnMatchingLine;

/* The first KilnMatchingLine elements: scripts before other files, maps last, and the project's own before
 * inherited ones. Case counts only if `text` has a capital. It stops early once the atomic `is_cancelled`,
 * which may be NULL, is set. May run on any thread. */
GArray *kiln_search_files(KilnVfs *vfs, const char *text, guint most, const gint *is_cancelled);
