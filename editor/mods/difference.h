/* How one file of a mod differs from the original, in whichever terms suit its kind. Any thread. */
#pragma once
#include "editor/mods/changes.h"
#include "editor/mods/line-diff.h"
#include "shared/formats/image.h"

typedef struct {
  char *name;
  char *before, *after; /* NULL where it is absent. */
} KilnValueChange;

typedef struct {
  GArray *values;   /* KilnValueChange: a template's after inheritance, and the figures of other files. */
  GPtrArray *notes; /* Translated sentences. */
  GArray *lines;    /* KilnDiffLine; NULL for what is no text. */
  KilnImage *old_picture, *new_picture; /* RGBA; NULL where there is none. */
} KilnDifference;

KilnDifference *kiln_difference_new(KilnVfs *vfs, const KilnModChange *change, gboolean wants_pictures);
void kiln_difference_free(KilnDifference *difference);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnDifference, kiln_difference_free)
