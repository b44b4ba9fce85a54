/* The current map's tile layers as scripts have changed them. Only what differs from the map is saved. */
#pragma once
#include "runtime/nav/solid-tiles.h"
#include "runtime/sim/world.h"

/* For the world's map. It tells `nav` where tiles are solid. */
KilnLiveTiles *kiln_live_tiles_new(const KilnLoadedMap *map, KilnNav *nav);
void kiln_live_tiles_free(KilnLiveTiles *tiles);

/* The layer of that name, or NULL if there is none or its set is broken. */
KilnTileGrid *kiln_live_tiles_find(const KilnLiveTiles *tiles, const char *name);

/* NULL if nothing on this map can be solid. */
const KilnSolidTiles *kiln_live_tiles_get_solids(const KilnLiveTiles *tiles);

/* Lays a tile in a cell of one of the world's layers, and tells whatever it is now in the way of. */
void kiln_live_tiles_lay(KilnWorld *world, KilnTileGrid *grid, int x, int z, KilnTileChoice choice);

/* Adds a KilnSolid box for the solid tiles within `reach` metres. */
void kiln_live_tiles_list_solids(const KilnWorld *world, KilnPoint at, double reach, GArray *solids);

gboolean kiln_live_tiles_differ_from_map(const KilnLiveTiles *tiles);
void kiln_live_tiles_stream(KilnLiveTiles *tiles, KilnStream *stream);

/* Does nothing unless tiles have changed since the last time, or `even_if_unchanged`. */
void kiln_live_tiles_publish(KilnLiveTiles *tiles, KilnOutput *output, gboolean even_if_unchanged);
