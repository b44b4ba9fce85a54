/* A page's view under a bar that chooses the screen and the language, and over the page's first flaw. */
#pragma once
#include "editor/ui/art/art-page.h"
#include "editor/ui/gui/page-view.h"

/* `extra` goes at the end of the bar. A change of language refreshes `page`. */
GtkWidget *kiln_page_frame_new(KilnArtPage *page, KilnPageView *view, GtkWidget *extra);

/* After the easel has shown something new. */
void kiln_page_frame_show(GtkWidget *widget);

/* A line at the foot of the view; NULL for none. */
void kiln_page_frame_say(GtkWidget *widget, const char *text);

/* Gives a drop-down these labels, unless it has them. Its selection is then the first. TRUE if it changed. */
gboolean kiln_drop_down_set_labels(GtkWidget *drop_down, const char *const *labels);
