/* A picture cut into a grid of frames, and what the files that name one have in common: particles, sprites
 * and tile sets. */
#pragma once
#include "shared/base/limits.h"
#include "shared/base/maths.h"
#include "shared/base/versions.h"
#include "shared/xml/xml.h"

/* Frames count from 0, row by row from the top left. */
typedef struct {
  KilnReference texture; /* Without a path, a soft white dot. */
  int columns, rows;
  gboolean is_pixel_art; /* Enlarged with hard edges. */
  float emission;        /* 0 takes the scene's light. Otherwise it has its own, and at 1 looks as painted. */
} KilnSheet;

static inline int kiln_sheet_count_frames(const KilnSheet *sheet)
{
  return sheet->columns * sheet->rows;
}

/* Each function reports a bad value with its line, and gives the fallback. */
typedef struct {
  const KilnXml *xml;
  KilnProblems *problems;
} KilnArtReader;

/* Also fails for a file of a later version. */
KilnXml *kiln_art_load(KilnVfs *vfs, const char *path, const char *root_name, GError **error);

void kiln_art_complain(const KilnArtReader *reader, KilnNode node, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
float kiln_art_read_number(const KilnArtReader *reader, KilnNode node, const char *attribute, float fallback,
                           float least, float most);
int kiln_art_read_integer(const KilnArtReader *reader, KilnNode node, const char *attribute, int fallback,
                          int least, int most);
gboolean kiln_art_read_boolean(const KilnArtReader *reader, KilnNode node, const char *attribute,
                               gboolean fallback);

/* The place of the attribute's word among the NULL-terminated `words`. */
int kiln_art_read_choice(const KilnArtReader *reader, KilnNode node, const char *attribute,
                         const char *const *words, int fallback);

/* Red, green and blue, each from 0 to 1. */
vec3s kiln_art_read_colour(const KilnArtReader *reader, KilnNode node, const char *attribute);

/* Reads the root's <texture>, <sheet>, <pixel_art>, <lit> and <emissive>. */
KilnSheet kiln_art_read_sheet(const KilnArtReader *reader, float default_emission);

/* Warns of each child of the root that is neither the sheet's nor in one of the NULL-terminated lists, and
 * of a second one that is not among `repeated`. */
void kiln_art_check_children(const KilnArtReader *reader, const char *const *single,
                             const char *const *repeated);
