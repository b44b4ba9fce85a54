/* Steps as text, for the clipboard. */
#pragma once
#include "editor/dialogue/edits.h"

/* Their elements, in the file's order. */
char *kiln_steps_dup_source(const KilnXml *xml, const GPtrArray *ids);

/* Adds the steps of such a text, with new ids where theirs are taken, and for the editor to place. Any text
 * that is not XML becomes lines that follow `after`, which may be NULL. Gives the interned ids. */
GPtrArray *kiln_steps_paste(KilnArtEdit edit, const char *text, const char *after);
