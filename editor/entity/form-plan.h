/* Which cards and rows the form has for a subject, in order. */
#pragma once
#include "editor/entity/lineage.h"
#include "editor/tools/consensus.h"

/* Stands for a component. No component's name can be this, as XML does not allow it. */
#define KILN_PLACEMENT_CARD "@placement"

typedef enum {
  KILN_LINE_CARD, /* The lines that follow are in it. */
  KILN_LINE_VALUE,
  KILN_LINE_COLOUR, /* An element with the attributes r, g and b. */
  KILN_LINE_WIRE,   /* A connection in a few words; unfolded, its name and values follow. */
  KILN_LINE_ENTRY,  /* An entry's name; its values follow. */
  KILN_LINE_ADD_ENTRY,

  /* These are for what nothing describes. */
  KILN_LINE_GROUP,   /* Its values follow, one level deeper. */
  KILN_LINE_REMOVED, /* Inherited, but taken away by the subject. */
  KILN_LINE_ADD_VALUE,
} KilnLineKind;

typedef struct {
  KilnLineKind kind;
  const char *path;  /* Interned. Of the value, the group or the entry, and otherwise the component. */
  const char *entry; /* Interned. The path of the entry that a value belongs to, or NULL. */
  KilnField field;   /* Of a value. A colour's `max` is that of a channel. */
  gboolean is_inferred;
  gboolean is_unfolded; /* For a card or a wire. */
  guint depth;
  gboolean is_removed; /* For a card: its component is inherited, but taken away by the subject. */
} KilnFormLine;

/* Which cards and connections are open, and which values are sought. */
typedef struct {
  GHashTable *chosen;  /* Interned path to TRUE or FALSE, where the user has said. */
  gboolean is_crowded; /* The other components then start folded. */
  char *search;        /* Words that a value's path must all hold; NULL for none. */
} KilnFolding;

const KilnDescription *kiln_form_describe(KilnSubject subject, const char *component);

/* TRUE if the subject has too many components to show them all open. */
gboolean kiln_form_is_crowded(KilnSubject subject);

/* KilnFormLine elements. Their fields may be gone after the next edit. For a subject that is many,
 * `consensus` must be up to date, and only what they all have is listed. */
GArray *kiln_form_plan(KilnSubject subject, const KilnLineage *lineage, const KilnFolding *folding,
                       const KilnConsensus *consensus);

/* Text that differs whenever two lines need different widgets. */
char *kiln_form_line_dup_layout(const KilnFormLine *line);
