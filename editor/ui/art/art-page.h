/* What every designer of art is built in. While the file cannot be read it says why, in place of the content.
 * It emits "refresh" while it is in sight and the file is sound, whenever that or any other has changed. */
#pragma once
#include "editor/art/property.h"
#include "editor/ui/designers.h"

#define KILN_TYPE_ART_PAGE (kiln_art_page_get_type())
G_DECLARE_FINAL_TYPE(KilnArtPage, kiln_art_page, KILN, ART_PAGE, GtkBox)

/* `roots` is the names that the root element may have; NULL-terminated, and static. */
KilnArtPage *kiln_art_page_new(const KilnDesign *design, const char *const *roots);

/* `main` takes the room that the form at its side leaves. */
void kiln_art_page_set_content(KilnArtPage *self, GtkWidget *main, GtkWidget *form, GtkWidget *first_focus);

const KilnDesign *kiln_art_page_get_design(KilnArtPage *self);
KilnProject *kiln_art_page_get_project(KilnArtPage *self);

/* Its `xml` is NULL while the file cannot be read. It lasts until the next edit. */
KilnArtPlace kiln_art_page_get_place(KilnArtPage *self, const char *scope);

/* Emits "refresh" now, for when what is being looked at has changed. */
void kiln_art_page_refresh(KilnArtPage *self);

/* Unless the first returns FALSE, edit and then call the second. That is one step of undo, or part of the one
 * that a gesture makes. */
gboolean kiln_art_page_begin_edit(KilnArtPage *self, const char *step_name, KilnArtEdit *edit);
void kiln_art_page_end_edit(KilnArtPage *self);

/* All that is edited while a button or an arrow key is down in `widget` is one step, which Escape cancels. */
void kiln_art_page_watch_gestures(KilnArtPage *self, GtkWidget *widget);

/* The interned names of the attach points that there are to choose from. The designer fills it. */
GPtrArray *kiln_art_page_get_points(KilnArtPage *self);
