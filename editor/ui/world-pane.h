/* The open map's light, sky, weather, sea and grading. */
#pragma once
#include "editor/ui/session.h"

#define KILN_TYPE_WORLD_PANE (kiln_world_pane_get_type())
G_DECLARE_FINAL_TYPE(KilnWorldPane, kiln_world_pane, KILN, WORLD_PANE, AdwBin)

KilnWorldPane *kiln_world_pane_new(KilnSession *session);
