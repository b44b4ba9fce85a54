/* Commands on whatever is selected, and its descendants. Each edit is one step of the history. */
#pragma once
#include "editor/tools/toolbox.h"

/* Whether there is one, and the tool in hand shows it. */
gboolean kiln_selection_is_shown(KilnToolbox *toolbox);

/* Spares what is locked. */
void kiln_selection_delete(KilnStage *stage, const char *step_name);

/* Moves the camera so that the selection, or the whole map if there is none, fills the view. */
void kiln_selection_frame(KilnStage *stage);

/* What users call an entity: its name, or else the last part of its template's. */
char *kiln_placement_dup_title(const KilnPlacement *placement);
char *kiln_template_dup_title(const char *template_name);
