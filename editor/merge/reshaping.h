/* Where one branch has resized or shifted a map, or changed its range of heights, the other's work follows.
 */
#pragma once
#include "editor/merge/matching.h"

/* If one branch moved everything on a map, moves the places in the other two versions as far. Gives the
 * branch that did, or KILN_BASE for neither. */
KilnVersion kiln_merge_follow_shift(KilnXml *const maps[KILN_N_VERSIONS]);

/* Paint is in files that a merge of the map cannot reach. Reports each layer that one branch added while the
 * other resized the map, or shifted it as `shifter` did. */
void kiln_merge_report_stranded_layers(const KilnVersions *versions, KilnVersion shifter,
                                       KilnProblems *conflicts);

/* If `scaled` is mostly `base` on another scale of heights, puts what `other` has changed on that scale, and
 * makes `base` agree. FALSE if it is not. */
gboolean kiln_merge_follow_scale(guint16 *base, const guint16 *scaled, guint16 *other, gsize count);
