/* The <TileLayers> of a map. docs/rendering/2d.md describes them. */
#pragma once
#include "shared/formats/tile-set.h"

/* What a cell of <Passability> holds. With KILN_NO_TILE it is as the tiles say. */
enum {
  KILN_TILE_OPEN,
  KILN_TILE_BLOCKED
};

enum {
  KILN_MOST_TILE_ORDER = 1000
};

typedef struct {
  KilnNode node; /* 0 for a row that the map lacks. */
  KilnOrigin origin;
  int length;
  guint16 *tiles; /* From the map's west edge. Shared between copies of the layer. */
  guint64 digest; /* Of its tiles; 0 without any. */
} KilnTileRow;

/* A <TileLayer>, or the map's <Passability>. Once it is shared it never changes. */
typedef struct {
  KilnNode node;
  const char *name;  /* Interned, or NULL. */
  KilnReference set; /* <Passability> has none, */
  float metres;      /* but has cells of this size. 0 for any other. */
  int order;         /* Lower is drawn first; above 0 it covers sprites. */
  gboolean is_hidden;
  guint64 digest;                        /* Of its tiles. */
  KilnTileRow rows[KILN_MAX_TILE_CELLS]; /* From the south. */
} KilnTileLayer;

static inline gboolean kiln_tile_layer_is_passability(const KilnTileLayer *layer)
{
  return layer->set.path == NULL;
}

static inline guint16 kiln_tile_layer_get(const KilnTileLayer *layer, int x, int z)
{
  gboolean is_stored = x >= 0 && z >= 0 && z < KILN_MAX_TILE_CELLS && x < layer->rows[z].length;
  return is_stored ? layer->rows[z].tiles[x] : KILN_NO_TILE;
}

/* The map's KilnTileLayer, in the order in which they are drawn, and last its passability if it has that. */
GPtrArray *kiln_map_read_tile_layers(const KilnXml *map, KilnProblems *problems);

/* Any thread may hold a reference. */
KilnTileLayer *kiln_tile_layer_ref(KilnTileLayer *layer);
void kiln_tile_layer_unref(gpointer layer);

/* A copy, whose rows can be set until it is shared. `tiles` has KILN_MAX_TILE_CELLS. */
KilnTileLayer *kiln_tile_layer_dup(const KilnTileLayer *layer);
void kiln_tile_layer_set_row(KilnTileLayer *layer, int z, const guint16 *tiles);

/* Whether the element is a <TileLayer> or <Passability>, whose children are rows. */
gboolean kiln_map_is_tile_layer(const KilnXml *map, KilnNode node);

/* Fills KILN_MAX_TILE_CELLS of `tiles` from a <Row>, which may be 0. Returns how many up to the last that is
 * set. */
int kiln_tile_row_read(const KilnArtReader *reader, KilnNode row, guint16 *tiles);

/* The reverse: the text of a <Row>, and its "x". */
char *kiln_tile_row_format(const guint16 *tiles, int *x);

/* Reports the tiles that the layer's set does not have. */
void kiln_tile_layer_check(const KilnTileLayer *layer, const KilnTileSet *set, KilnProblems *problems);
