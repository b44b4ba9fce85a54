/* A file under art/tiles: a sheet of tiles, and the kinds among them. docs/rendering/2d.md describes it. */
#pragma once
#include "shared/formats/sheet.h"

#define KILN_TILE_SET_FOLDER "art/tiles/"
#define KILN_NO_TILE G_MAXUINT16

/* How a kind's frame is chosen for a cell. */
typedef enum {
  KILN_TILES_SINGLE,
  KILN_TILES_RANDOM, /* By the cell's place. */
  KILN_TILES_EDGES,  /* By which of its four neighbours join it. */
  KILN_TILES_BLOB    /* By which of its eight do. */
} KilnTilePattern;

/* As files spell them, and then NULL. */
extern const char *const kiln_tile_pattern_names[];

enum {
  KILN_EDGES_FRAMES = 16,
  KILN_BLOB_FRAMES = 47
};

typedef struct {
  const char *name; /* Interned. */
  KilnTilePattern pattern;
  int first, count; /* The frames of its pattern. */
  int n_runs;       /* An animated kind has the whole pattern several times, one after another. */
  gboolean is_solid;
  guint8 joins[KILN_MAX_SHEET_FRAMES / 8]; /* A bit for each of the set's kinds. */
} KilnTileKind;

typedef struct {
  const KilnTileKind *kind; /* May be NULL. */
  gboolean is_solid;
  guint16 n_frames, frame_step; /* An animated tile shows this frame, and then later ones, so far apart. */
  float rate;                   /* Frames a second. */
} KilnTileFrame;

typedef struct {
  KilnSheet sheet;
  float metres; /* Along a tile's side. */
  gboolean has_solids;
  int n_kinds;
  KilnTileKind *kinds;
  KilnTileFrame frames[]; /* One for each of the sheet's. */
} KilnTileSet;

/* The result is one block, which the caller frees with g_free(). */
KilnTileSet *kiln_tile_set_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error);
KilnTileSet *kiln_tile_set_read(const KilnXml *xml, KilnProblems *problems);

/* NULL if there is none of that name. */
const KilnTileKind *kiln_tile_set_find_kind(const KilnTileSet *set, const char *name);

/* NULL for KILN_NO_TILE, and for any other number that the sheet lacks. */
static inline const KilnTileFrame *kiln_tile_set_get_frame(const KilnTileSet *set, guint16 tile)
{
  return tile < kiln_sheet_count_frames(&set->sheet) ? &set->frames[tile] : NULL;
}

static inline const KilnTileKind *kiln_tile_set_get_kind(const KilnTileSet *set, guint16 tile)
{
  const KilnTileFrame *frame = kiln_tile_set_get_frame(set, tile);
  return frame != NULL ? frame->kind : NULL;
}

/* Whether a cell of `kind` runs on into a neighbour that holds `tile`. */
gboolean kiln_tile_kind_joins(const KilnTileKind *kind, const KilnTileSet *set, guint16 tile);
