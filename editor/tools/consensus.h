/* What the selected entities have in common, for an inspector that edits them all at once. */
#pragma once
#include "editor/tools/stage.h"

/* All zeroes is "not yet taken". */
typedef struct {
  KilnStage *stage;
  guint history_revision, selection_revision;
  GArray *kinds;          /* One KilnEntityId for each different set of component values. */
  guint mixed_placements; /* A bit for each field of kiln_placement_description. */
} KilnConsensus;

/* Looks at the selection again only if it, or a document, has changed. */
void kiln_consensus_update(KilnConsensus *consensus, KilnStage *stage);
void kiln_consensus_clear(KilnConsensus *consensus);

/* `path` is a component, or a value like "Health/Max". */
gboolean kiln_consensus_all_have(const KilnConsensus *consensus, const char *path);
gboolean kiln_consensus_any_sets(const KilnConsensus *consensus, const char *path);

/* `initial` stands in for a value that is not set. */
gboolean kiln_consensus_is_mixed(const KilnConsensus *consensus, const char *path, const char *initial);
