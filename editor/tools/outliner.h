/* A map's entities as the rows of a tree: groups, parents with their children, and one row for each crowd of
 * unnamed entities of a kind. It follows the stage's roster log, and changes only in the calls below. */
#pragma once
#include "editor/tools/toolbox.h"

typedef struct KilnOutliner KilnOutliner;

#define KILN_NO_ROW G_MAXUINT

typedef enum {
  KILN_ROW_ENTITY,
  KILN_ROW_FOLD, /* Unnamed entities of one template and one owner. */
  KILN_ROW_GROUP
} KilnRowKind;

/* Strings are lent until the outliner next changes. */
typedef struct {
  KilnRowKind kind;
  KilnEntityId id; /* Of an entity. */
  const char *title;
  const char *name, *template_name; /* "" where there is none. */
  int player;
  guint depth;
  guint count; /* The entities that a fold or a group holds, of those that the search finds. */
  gboolean can_open, is_open;
  gboolean is_hidden, is_locked, is_selected; /* For a fold or a group: all that it holds are. */

  /* What something dropped on the row joins: this parent, or else this group, or else neither. */
  KilnEntityId joined_parent;
  const char *joined_group;
} KilnOutlinerRow;

KilnOutliner *kiln_outliner_build(KilnStage *stage);
void kiln_outliner_free(KilnOutliner *outliner);

/* The one that the toolbox keeps, built on first use. */
KilnOutliner *kiln_toolbox_get_outliner(KilnToolbox *toolbox);

/* Catches up with edits and with the selection. */
void kiln_outliner_follow(KilnOutliner *outliner);

/* Leaves the entities that have every word in their name, template or group, or as their uid. */
void kiln_outliner_filter(KilnOutliner *outliner, const char *search);
void kiln_outliner_set_open(KilnOutliner *outliner, guint position, gboolean opens);

/* Opens the entity's group and parents, and gives its row; KILN_NO_ROW if the search leaves it out. A closed
 * fold stays closed, with that one row under it. */
guint kiln_outliner_reveal(KilnOutliner *outliner, KilnEntityId id);

/* Changes when anything about any row may have. */
guint kiln_outliner_get_revision(const KilnOutliner *outliner);

guint kiln_outliner_count_rows(const KilnOutliner *outliner);
KilnOutlinerRow kiln_outliner_get_row(const KilnOutliner *outliner, guint position);

/* Appends the KilnEntityId that a row stands for: its entity, or all that it counts. */
void kiln_outliner_gather(const KilnOutliner *outliner, guint position, GArray *ids);

/* The first entity that the search finds, or 0. */
KilnEntityId kiln_outliner_find_first(const KilnOutliner *outliner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnOutliner, kiln_outliner_free)
