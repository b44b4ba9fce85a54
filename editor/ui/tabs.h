/* The middle of the window: a tab for each open map, and for each other open file. */
#pragma once
#include "editor/ui/thumbnails.h"

#define KILN_TYPE_TABS (kiln_tabs_get_type())
G_DECLARE_FINAL_TYPE(KilnTabs, kiln_tabs, KILN, TABS, GtkBox)

/* Every map is shown in `map_page`, since a GL area that is moved loses its context. */
KilnTabs *kiln_tabs_new(KilnSession *session, KilnThumbnails *thumbnails, GtkWidget *map_page);

/* "close-tab", "next-tab" and "move-tab". */
void kiln_tabs_add_actions(KilnTabs *self, GActionMap *actions);

/* In the order of the bar; interned. */
GPtrArray *kiln_tabs_list_paths(KilnTabs *self);

/* More than there are tabs means that a closed one was not freed. */
guint kiln_tabs_count_living_pages(KilnTabs *self);

/* NULL if there are no tabs. */
const char *kiln_tabs_get_shown_path(KilnTabs *self);

/* TRUE while the tab in front is a designer's, which has its own controls. */
gboolean kiln_tabs_shows_designer(KilnTabs *self);

/* What the mouse and the keys do in the tab in front; NULL if that is a map's. */
const char *kiln_tabs_get_hint(KilnTabs *self);

/* Adds a tab without showing it. A map is not read until it is shown. */
gboolean kiln_tabs_add(KilnTabs *self, const char *path, GError **error);
