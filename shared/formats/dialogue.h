/* simulation/dialogues: a graph of what is said and chosen. docs/games/stories.md describes the file. */
#pragma once
#include "shared/xml/xml.h"

#define KILN_DIALOGUE_FOLDER "simulation/dialogues/"

typedef enum {
  KILN_STEP_LINE,   /* Someone says it. */
  KILN_STEP_CHOICE, /* The player may say it. */
  KILN_STEP_BRANCH, /* Nothing is said. */
  KILN_N_STEP_KINDS
} KilnStepKind;

/* As the file spells them. */
extern const char *const kiln_step_elements[KILN_N_STEP_KINDS];

/* Its strings belong to the dialogue, and are "" where the file has nothing. */
typedef struct {
  KilnStepKind kind;
  KilnNode node;
  KilnOrigin origin;
  const char *id, *speaker;
  const char *text; /* With one space for each run of white space. */
  const char *condition, *effects;
  const char *call, *target, *argument;
  GPtrArray *next; /* The KilnStep that may follow, in the order in which they are tried. */
} KilnStep;

typedef struct {
  GPtrArray *steps; /* Owned, in the file's order. */
  GPtrArray *start; /* Like a step's `next`. */
  GHashTable *by_id;
  GStringChunk *strings;
} KilnDialogue;

/* A step with no id of its own, and a link that leads nowhere, are reported and left out. A malformed
 * condition or effect is reported and kept. The result does not refer to `xml`. */
KilnDialogue *kiln_dialogue_read(const KilnXml *xml, KilnProblems *problems);
KilnDialogue *kiln_dialogue_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error);
void kiln_dialogue_free(KilnDialogue *dialogue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnDialogue, kiln_dialogue_free)
