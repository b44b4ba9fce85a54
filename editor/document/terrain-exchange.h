/* Giving a map another terrain: of another size, height range or kind. */
#pragma once
#include "editor/document/history.h"

/* Takes `terrain`, and brings the map's <Terrain> into line with it. */
void kiln_map_replace_terrain(KilnTransaction *transaction, KilnDocument *map, KilnTerrain *terrain);

/* Records that all on the map has moved by so many metres, so that a view can follow, also through an undo.
 */
void kiln_map_note_shift(KilnTransaction *transaction, KilnDocument *map, double east, double north);

/* The first fails while some page of the terrain is unreadable, since a replacement would overwrite it. The
 * second also fails while one has a merge conflict, whose other side would be lost. */
gboolean kiln_map_check_terrain_is_readable(const KilnDocument *map, GError **error);
gboolean kiln_map_check_terrain_is_whole(const KilnDocument *map, GError **error);

/* The file is then saved without the two sides that a merge left in it. */
void kiln_map_drop_terrain_conflict(KilnTransaction *transaction, KilnDocument *map,
                                    const KilnTerrainConflict *conflict);

/* The next save then writes every page. */
void kiln_map_mark_terrain_unsaved(KilnTerrain *terrain);

/* The first makes the map absent, and the second makes an absent one present. That takes the XML and the
 * terrain of `content`, unless it is NULL. No stage may stay on an absent map. */
void kiln_map_remove(KilnTransaction *transaction, KilnDocument *map);
void kiln_map_restore(KilnTransaction *transaction, KilnDocument *map, KilnDocument *content);
