/* What a patch of a template does to each value. */
#pragma once
#include "shared/xml/xml.h"

typedef enum {
  KILN_PATCH_SETS,
  KILN_PATCH_ADJUSTS,  /* Adds, multiplies, or adds and removes words: it builds on whatever came before. */
  KILN_PATCH_REPLACES, /* This and the next reach all that is in the element. */
  KILN_PATCH_REMOVES
} KilnPatchEffect;

typedef struct {
  const char *path; /* Like "Health/Max". Interned, as is `text`. */
  KilnPatchEffect effect;
  const char *text; /* To show, such as "150" or "× 1.2". */
} KilnPatchEdit;

/* KilnPatchEdit elements, in the file's order. */
GArray *kiln_patch_list_edits(const KilnXml *patch);

/* The last of `edits` that reaches the value at the interned `path`, or NULL. */
const KilnPatchEdit *kiln_patch_find_edit(const GArray *edits, const char *path);

/* Whether applying `later` undoes what `earlier` did to a value that both reach. */
gboolean kiln_patch_edit_undoes(const KilnPatchEdit *later, const KilnPatchEdit *earlier);
