/* Changes to styles, wherever in the stack they are written. */
#pragma once
#include "editor/gui/page-edit.h"
#include "editor/project/project.h"
#include "runtime/gui/kit.h"

/* A <Style> element. The node is 0 for a style that the game has not written. */
typedef struct {
  KilnDocument *document;
  KilnNode node;
} KilnStyleSource;

/* Of the definition that holds. With a `document`, of that file's own, even if another's replaces it. */
KilnStyleSource kiln_style_find_source(KilnProject *project, KilnDocument *document, const char *name);

/* The element that holds the attributes of a state, or 0. */
KilnNode kiln_style_get_state(KilnStyleSource source, KilnWidgetState state);

/* Adds it to `document`, or with NULL to the game's own file. The node is 0 if that cannot be read. */
KilnStyleSource kiln_style_edit_add(KilnProject *project, KilnTransaction *transaction,
                                    KilnDocument *document, const char *name);

/* NULL removes the attribute, and the state's element if that is left empty. */
void kiln_style_edit_set(KilnTransaction *transaction, KilnStyleSource source, KilnWidgetState state,
                         KilnGuiAttribute attribute, const char *text);

/* Pages and other styles that name it follow. Fails for a name that is empty or taken. */
gboolean kiln_style_edit_rename(KilnProject *project, KilnTransaction *transaction, KilnStyleSource source,
                                const char *name, GError **error);

/* Moves the look that a widget sets itself into a new style, and gives it that style. FALSE if it sets none.
 * `units` is the height of the page's coordinate system. */
gboolean kiln_style_edit_extract(KilnProject *project, KilnArtEdit edit, KilnNode node, float units);

/* `stem`, or that with a number, such that no style has it. */
char *kiln_style_dup_free_name(KilnVfs *vfs, const char *stem);

/* The height of the coordinate system that the file is written in. */
float kiln_style_file_get_units(KilnVfs *vfs, const KilnDocument *document);

/* A page that shows the style in each state. The ids of the samples are the states' names. */
KilnXml *kiln_style_dup_samples(KilnProject *project, const char *name);
