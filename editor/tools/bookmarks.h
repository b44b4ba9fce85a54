/* Views of a map that its designer has named. They are kept in the map, and only the editor reads them. */
#pragma once
#include "editor/document/document.h"

enum {
  KILN_N_BOOKMARK_KEYS = 9
};

typedef struct {
  KilnNode node;
  const char *name; /* Lent by the XML. */
  int key;          /* The digit that recalls it, or 0. */
  KilnCamera camera;
} KilnBookmark;

/* KilnBookmark, in the order of the file. */
GArray *kiln_bookmarks_list(const KilnDocument *map);
