/* The kinds of asset that the Assets pane offers, and the items of each. */
#pragma once
#include "editor/ui/assets/browser.h"

/* The first three are those of editor/tools/listing.h. After these comes one for each of several kinds of
 * file. */
enum {
  KILN_RACK_TILES = KILN_N_RACKS,
  KILN_RACK_ALL_FILES,
  KILN_N_BROWSER_RACKS = KILN_RACK_ALL_FILES + 17
};

GtkStringList *kiln_racks_list_labels(void);

/* Items for kiln_entry_view_bind(), in and below `folder`, which is "" for all. Among all files, and unless
 * the user `is_searching`, these are the folder's own entries, after one that leads up. */
GPtrArray *kiln_rack_list_items(KilnBrowser *browser, guint rack, const char *folder, gboolean is_searching);

/* A menu of the folders that lead on from `folder`, each of which sets the action "rack.folder". */
GMenuModel *kiln_rack_folder_menu_new(KilnBrowser *browser, guint rack, const char *folder);
