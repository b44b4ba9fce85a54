/* The same values across many templates, for balancing. */
#pragma once
#include "editor/tools/subject.h"

/* Both are interned. */
typedef struct {
  const char *template_name, *path;
} KilnCell;

/* With the description's default where nothing sets it. NULL if the template has no such value. */
const char *kiln_cell_get_value(KilnProject *project, KilnCell cell);
gboolean kiln_cell_has_words(KilnProject *project, KilnCell cell);

/* TRUE if the project's file or patch for that template is what last set it. It opens no document. */
gboolean kiln_cell_is_own(KilnProject *project, KilnCell cell);

/* `text` is the new value, an adjustment as value-edits.h reads them, or for a list "+word -word". Cells with
 * no value are passed over, and one that comes right by inheriting from another is not written. It is one
 * step; after a failure, none. Returns how many changed, or -1. */
int kiln_cells_change(KilnProject *project, const KilnCell *cells, guint count, const char *text,
                      GError **error);
gboolean kiln_cells_revert(KilnProject *project, const KilnCell *cells, guint count, GError **error);

/* The interned path of each value that the template has, in its own order. */
GPtrArray *kiln_template_list_values(KilnProject *project, const char *name);

/* How many different values a sample of those templates has. */
guint kiln_templates_count_variety(KilnProject *project, const GPtrArray *names, const char *path);

/* Up to `count` of its values that are numbers, starting with those that differ most among the `others`
 * (names). */
GPtrArray *kiln_template_suggest_columns(KilnProject *project, const char *name, const GPtrArray *others,
                                         guint count);
