#pragma once
#include "shared/xml/xml.h"

/* Where both branches added different entities with one uid, as on a map that counts its uids, gives theirs a
 * free one. What refers to it on their branch follows. FALSE if `theirs` is unchanged. */
gboolean kiln_merge_part_uids(const KilnXml *base, const KilnXml *ours, KilnXml *theirs);
