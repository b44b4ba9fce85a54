#pragma once
#include "editor/tools/stage.h"

/* Makes the stage's map the game's first, and its view the map's stored camera, as one step. */
gboolean kiln_start_set_to_view(KilnStage *stage, GError **error);
