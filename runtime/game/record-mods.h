/* The mods that a saved game was made with. */
#pragma once
#include <glib.h>

typedef struct {
  const char *name, *version; /* Interned. */
} KilnRecordedMod;

/* KilnRecordedMod elements, lowest first. There are none for a file that would not load anyway. */
GArray *kiln_save_list_mods(const char *filename);
