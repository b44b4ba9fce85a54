/* Giving a map another terrain: of another size, height range or kind. */
#pragma once
#include "editor/document/history.h"

/* Takes `terrain`, and brings the map's <Terrain> into line with it. */
void kiln_map_replace_terrain(KilnTransaction *transaction, KilnDocument *map, KilnTerrain *terrain);

/* Records that all on the map has moved by so many metres, so that a view can follow, also through an undo.
 */
void kiln_map_note_shift(KilnTransaction *transaction, KilnDocument *map, double east, double north);

/* Fails while some page of the terrain is unreadable, since a replacement would overwrite it. */
gboolean kiln_map_check_terrain_is_whole(const KilnDocument *map, GError **error);

/* The next save then writes every page. */
void kiln_map_mark_terrain_unsaved(KilnTerrain *terrain);

/* The first makes the map absent, and the second makes an absent one present. That takes the XML and the
 * terrain of `content`, unless it is NULL. No stage may stay on an absent map. */
void kiln_map_remove(KilnTransaction *transaction, KilnDocument *map);
void kiln_map_restore(KilnTransaction *transaction, KilnDocument *map, KilnDocument *content);
