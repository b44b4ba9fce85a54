/* Controls for the bars over a view. Each changes a variable that outlives it, and refreshes the page. */
#pragma once
#include "editor/ui/art/art-view.h"

/* `actor` is an interned path, or NULL for what `none_label` names. */
void kiln_art_view_add_actor_chooser(KilnArtView *view, KilnArtPage *page, const char *label,
                                     const char *none_label, const char **actor);
void kiln_art_view_add_player_chooser(KilnArtView *view, KilnArtPage *page, int *player);
