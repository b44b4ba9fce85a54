/* How the user is looking at an actor or a variant file: which variants it wears, and what it plays. None of
 * this is saved. */
#pragma once
#include "editor/art/actor-outline.h"
#include "editor/art/showroom.h"

enum {
  KILN_BY_SEED = -1
};

typedef struct {
  KilnVfs *vfs;
  const char *path; /* Interned, as is the next. */
  const char *host; /* The actor that a variant file is shown on, or NULL. */
  guint level;
  guint32 seed;
  int player;
  gboolean is_crowd; /* Each member then wears what its seed gives it. */

  guint group, variant; /* The one being edited. It is always worn. */
  GArray *pins;         /* int for each group: the variant that the user chose, or KILN_BY_SEED. */
  gboolean is_at_rest;

  /* The animation that was asked for. */
  const char *animation_name, *animation_path;
  guint animation_group, animation_variant, animation_index;

  /* These follow from the rest, in kiln_fitting_update(). */
  KilnActorOutline *outline;
  GArray *worn;                          /* int for each group; −1 for an empty one. */
  const KilnOutlineAnimation *animation; /* Or NULL. */
  KilnExhibit exhibit;
} KilnFitting;

KilnFitting *kiln_fitting_new(KilnVfs *vfs, const char *path);
void kiln_fitting_free(KilnFitting *fitting);

/* Call after the file, or any member above, has changed. */
void kiln_fitting_update(KilnFitting *fitting, const KilnXml *xml);

/* If the variant stands for an animation, that plays. */
void kiln_fitting_select(KilnFitting *fitting, guint group, guint variant);

/* Selects the variant that has it too. NULL is the rest pose. */
void kiln_fitting_play(KilnFitting *fitting, const KilnOutlineAnimation *animation);

/* Leaves every choice to that seed. The selection goes to what its group then wears. */
void kiln_fitting_reseed(KilnFitting *fitting, guint32 seed);

/* For when groups have come, gone or moved. */
void kiln_fitting_unpin(KilnFitting *fitting);

/* NULL if there is no variant to edit. */
const KilnOutlineVariant *kiln_fitting_get_selected(const KilnFitting *fitting);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnFitting, kiln_fitting_free)
