/* art/tiles, and the <TileLayers> of a map that use them. docs/rendering/2d.md describes both. */
#pragma once
#include "shared/formats/sheet.h"

#define KILN_TILE_SET_FOLDER "art/tiles/"
#define KILN_NO_TILE G_MAXUINT16

/* An animated tile shows its own frame of the sheet, and then those that follow. */
typedef struct {
  guint16 n_frames;
  float rate; /* Frames a second. */
} KilnTileAnimation;

typedef struct {
  KilnSheet sheet;
  float metres;                   /* Along a tile's side. */
  KilnTileAnimation animations[]; /* One for each frame. */
} KilnTileSet;

/* The caller frees the result with g_free(). */
KilnTileSet *kiln_tile_set_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error);

typedef struct {
  KilnNode node; /* 0 for a row that the map lacks. */
  KilnOrigin origin;
  int length;
  guint16 *tiles; /* From the map's west edge. */
} KilnTileRow;

typedef struct {
  KilnNode node;
  KilnReference set;
  int order;                             /* Lower is drawn first; above 0 it covers sprites. */
  guint64 digest;                        /* Of its tiles. */
  KilnTileRow rows[KILN_MAX_TILE_CELLS]; /* From the south. */
} KilnTileLayer;

/* The map's KilnTileLayer, in the order in which they are drawn. */
GPtrArray *kiln_map_read_tile_layers(const KilnXml *map, KilnProblems *problems);

/* Fills KILN_MAX_TILE_CELLS of `tiles` from a <Row>, which may be 0. Returns how many up to the last that is
 * set. */
int kiln_tile_row_read(const KilnArtReader *reader, KilnNode row, guint16 *tiles);

/* The reverse: the text of a <Row>, and its "x". */
char *kiln_tile_row_format(const guint16 *tiles, int *x);

/* Reports the tiles that the layer's set does not have. */
void kiln_tile_layer_check(const KilnTileLayer *layer, const KilnTileSet *set, KilnProblems *problems);
