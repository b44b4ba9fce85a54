/* A copy of a whole group or a whole wall is one of its own. A copy of some of it joins the same group. */
#pragma once
#include "editor/tools/stage.h"

/* For entities that were just copied from the map, as the children of a root. Those that are only some of a
 * wall lose its line, and those that are only some of a group are marked to join it. */
void kiln_copies_note_fragments(KilnStage *stage, KilnXml *copies);

/* Before they are added to a map: the others get groups that it does not yet have, and the marks go. */
void kiln_copies_rename_groups(KilnStage *stage, KilnXml *copies);
