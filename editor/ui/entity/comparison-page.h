/* The page of a template's tab that compares and edits values across templates. */
#pragma once
#include "editor/ui/session.h"

#define KILN_TYPE_COMPARISON_PAGE (kiln_comparison_page_get_type())
G_DECLARE_FINAL_TYPE(KilnComparisonPage, kiln_comparison_page, KILN, COMPARISON_PAGE, GtkBox)

/* `name` is interned. */
KilnComparisonPage *kiln_comparison_page_new(KilnSession *session, const char *name);

/* The first shows an edit at once in the cells in sight. The second looks at every template, so call it once
 * they are all resolved. */
void kiln_comparison_page_update(KilnComparisonPage *self);
void kiln_comparison_page_survey(KilnComparisonPage *self);

/* Adds the column if need be, and puts the cursor in it. */
void kiln_comparison_page_show_column(KilnComparisonPage *self, const char *path);
