/* Where a map keeps its terrain: PNG pages in NAME.terrain/, or NAME.pmp with pages for its holes alone. */
#pragma once
#include "shared/terrain/terrain.h"
#include "shared/xml/xml.h"

/* The name that height pages take, and so no layer's id. */
#define KILN_HEIGHT_PAGE_ID "height"

KilnTerrain *kiln_map_terrain_load(KilnVfs *vfs, const KilnXml *map, GError **error);

/* Fails if the terrain, with the pages that `vfs` has of it, is more than Kiln would load. */
gboolean kiln_map_terrain_check_limits(KilnVfs *vfs, const KilnTerrain *terrain, const char *map_path,
                                       GError **error);

/* Adds a layer on top, with an id made from its type, and returns its number. */
int kiln_map_terrain_add_layer(KilnTerrain *terrain, const char *type);

/* Every path that the terrain may be stored under, whether or not the file exists. */
GPtrArray *kiln_map_terrain_list_files(const KilnTerrain *terrain, const char *map_path);

/* The map whose terrain a file of that path would hold; NULL for any other file. */
char *kiln_terrain_file_dup_map_path(const char *path);

/* A file of the terrain in which a merge has left both sides. For a .pmp, the plane is that of its tiles. */
typedef struct {
  const char *name; /* Its key among the terrain's `conflicts`. */
  KilnPlane plane;
  KilnRect rect;
} KilnTerrainConflict;

GArray *kiln_map_terrain_list_conflicts(const KilnTerrain *terrain);

/* Adds to the file set `files` what changed since the terrain was loaded or last saved. */
void kiln_map_terrain_collect_changes(const KilnTerrain *terrain, const char *map_path, GHashTable *files);
