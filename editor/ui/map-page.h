/* The view, with the tools that sit on it and the progress of whatever is loading. */
#pragma once
#include "editor/ui/viewport.h"

#define KILN_TYPE_MAP_PAGE (kiln_map_page_get_type())
G_DECLARE_FINAL_TYPE(KilnMapPage, kiln_map_page, KILN, MAP_PAGE, AdwBin)

KilnMapPage *kiln_map_page_new(KilnSession *session, KilnViewport *viewport);

/* TRUE once the view and the minimap are up to date. */
gboolean kiln_map_page_is_settled(KilnMapPage *self);
