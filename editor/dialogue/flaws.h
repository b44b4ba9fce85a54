/* What is wrong with the shape of a dialogue, beyond what its reader reports. */
#pragma once
#include "shared/formats/dialogue.h"

typedef struct {
  const KilnStep *step; /* NULL for the start. */
  const char *text;     /* Translated. */
  gboolean is_unreachable;
} KilnStepFlaw;

/* KilnStepFlaw elements. */
GArray *kiln_dialogue_find_flaws(const KilnDialogue *dialogue);

/* FALSE if a step before it in the list is always taken instead. */
gboolean kiln_link_is_tried(const GPtrArray *links, guint index);
