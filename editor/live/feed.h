/* Passes edited files on to a running game. A script goes once it is saved, since one that is half typed may
 * compile and still switch its components off. Anything else goes as soon as the edit is done, unless it is
 * malformed XML. */
#pragma once
#include "editor/project/project.h"
#include "runtime/shell/shell.h"

typedef struct KilnFeed KilnFeed;

/* The stack to start a game from: as it would be after saving, with rules that later saves will not disturb.
 */
KilnVfs *kiln_feed_snapshot(KilnProject *project);

/* Notes what changes from now on. */
KilnFeed *kiln_feed_new(KilnProject *project);
void kiln_feed_free(KilnFeed *feed);

/* FALSE if there was nothing to pass on. */
gboolean kiln_feed_deliver(KilnFeed *feed, KilnShell *shell);
