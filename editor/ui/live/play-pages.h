/* While a game plays, the right pane's pages give way to Live, Debugger and Profiler. */
#pragma once
#include "editor/ui/thumbnails.h"

/* After the other pages have been added. It also makes the offer to keep changes when the game ends. */
void kiln_play_pages_add(KilnSession *session, KilnThumbnails *thumbnails, GtkStack *stack);
