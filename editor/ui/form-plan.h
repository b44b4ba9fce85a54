/* Which cards and rows the inspector's form has for a subject, in order. */
#pragma once
#include "editor/tools/consensus.h"
#include "editor/tools/subject.h"

/* Stands for a component. No component's name can be this, as XML does not allow it. */
#define KILN_PLACEMENT_CARD "@placement"

typedef enum {
  KILN_LINE_CARD, /* The lines that follow are in it. */
  KILN_LINE_VALUE,
  KILN_LINE_ENTRY, /* An entry's name; its values follow. */
  KILN_LINE_ADD_ENTRY,
} KilnLineKind;

typedef struct {
  KilnLineKind kind;
  const char *path;       /* Interned. Of the value or the entry, and otherwise the component. */
  const char *entry;      /* Interned. The path of the entry that a value belongs to, or NULL. */
  const KilnField *field; /* NULL for a value that nothing describes. */
  gboolean is_unfolded;   /* For a card. */
} KilnFormLine;

/* Which cards are open. */
typedef struct {
  GHashTable *chosen;  /* Interned component to TRUE or FALSE, where the user has said. */
  gboolean is_crowded; /* The other components then start folded. */
} KilnFolding;

const KilnDescription *kiln_form_describe(KilnSubject subject, const char *component);

/* TRUE if the subject has too many components to show them all open. */
gboolean kiln_form_is_crowded(KilnSubject subject);

/* KilnFormLine elements. Their fields may be gone after the next edit. For a subject that is many,
 * `consensus` must be up to date, and only what they all have is listed. */
GArray *kiln_form_plan(KilnSubject subject, const KilnFolding *folding, const KilnConsensus *consensus);

/* Text that differs whenever two plans need different widgets. */
char *kiln_form_dup_layout(KilnSubject subject, const GArray *lines);
