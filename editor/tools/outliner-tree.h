/* The tree behind an outliner. Each branch is kept sorted, with a tally of what lies under it. */
#pragma once
#include "editor/tools/outliner.h"

/* A template's title or a group's name, which many entities share. */
typedef struct {
  char *text; /* The template's name, or the group's. */
  char *title;
  char *sort_key; /* The title, case-folded. */
  char *searched; /* Both, case-folded. */
  guint32 words;  /* A bit for each word of the search that it holds. */
  gboolean is_scenery;
} KilnOutlinerLabel;

typedef struct {
  int n_entities, n_hidden, n_locked;
  int n_found; /* By the search. */
} KilnOutlinerTally;

typedef struct KilnOutlinerItem KilnOutlinerItem;
struct KilnOutlinerItem {
  KilnRowKind kind;
  KilnOutlinerItem *holder;
  GPtrArray *children;     /* NULL until it has one. */
  KilnOutlinerTally tally; /* Itself included. */
  guint8 is_found, is_hidden, is_locked;
  guint8 is_toggled[2]; /* Opened or closed against its default: without a search, and during one. */
  int n_selected;       /* Of the found ones; valid while `selection_stamp` is the outliner's. */
  guint selection_stamp;

  /* These decide its place. */
  KilnEntityId id, parent;
  KilnOutlinerLabel *label, *group;
  char *name, *sort_name; /* NULL for none. */
  int player;
  gboolean is_parent;
};

typedef struct {
  KilnStage *stage;
  KilnOutlinerItem root;
  GHashTable *entities;           /* An id to its item. */
  GHashTable *holders;            /* The folds and the groups. */
  GHashTable *templates, *groups; /* Text to KilnOutlinerLabel. */
  char **words;                   /* Of the search, case-folded. */
  guint n_followed;               /* Entries of the roster log. */
} KilnOutlinerTree;

void kiln_outliner_tree_init(KilnOutlinerTree *tree, KilnStage *stage);
void kiln_outliner_tree_clear(KilnOutlinerTree *tree);

/* Both return TRUE if the items that are found, or their places, may have changed. */
gboolean kiln_outliner_tree_follow(KilnOutlinerTree *tree);
gboolean kiln_outliner_tree_search(KilnOutlinerTree *tree, const char *search);

static inline guint kiln_outliner_item_count_children(const KilnOutlinerItem *item)
{
  return item->children != NULL ? item->children->len : 0;
}
