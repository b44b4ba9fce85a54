/* A list that drops from a field while it is typed in, with the names that could finish the word at the
 * cursor. Down opens it and moves in it; Enter and Tab take a name. */
#pragma once
#include <gtk/gtk.h>

/* Adds interned names to the set. */
typedef void (*KilnNameSource)(GtkEntry *entry, GHashTable *names, gpointer data);

/* The entry is in a box. Unless `is_by_word`, a name replaces its whole text. */
void kiln_suggester_attach(GtkEntry *entry, gboolean is_by_word, KilnNameSource source, gpointer data);
