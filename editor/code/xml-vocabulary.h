/* What XML files of one kind use, learnt from a sample of those in the stack. It serves where nothing
 * describes a format or a component, as in 0 A.D. */
#pragma once
#include "shared/vfs/vfs.h"

/* A table from a place to the set of words that are used there. With "actor/group" for an element's path:
 *
 *   "actor/group<"    Its children.
 *   "actor/group@"    Its attributes.
 *   "actor/group@name", "actor/group="   The values of that attribute, and its texts. */
GHashTable *kiln_xml_vocabulary_learn(KilnVfs *vfs, const char *folder);
