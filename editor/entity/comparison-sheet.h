/* The table that compares templates: which rows and columns it has, their order, and what is selected. */
#pragma once
#include "editor/entity/comparison.h"

enum {
  KILN_NAME_COLUMN = -1
};

typedef struct {
  const char *path; /* Interned. */
  double greatest;  /* The size of its largest number, to draw the others against. */
  guint longest;    /* Characters in its longest text as it is shown; 0 if it has only numbers. */
} KilnColumn;

/* Read it freely. Names are interned. */
typedef struct {
  KilnProject *project;
  GArray *columns;    /* KilnColumn. */
  GPtrArray *members; /* The names of the templates that are being compared. */
  GPtrArray *rows;    /* Those of them that are shown, in order. */
  char *search;
  int sort_column;
  gboolean is_descending;

  /* The selected cells are those rows in the columns from the anchor's to the cursor's. */
  GHashTable *selected_rows;
  struct {
    int row, column;
  } anchor, cursor;
} KilnComparisonSheet;

KilnComparisonSheet *kiln_comparison_sheet_new(KilnProject *project);
void kiln_comparison_sheet_free(KilnComparisonSheet *sheet);

/* Those that inherit from `ancestor`, and itself; with NULL, all. It resolves every template. */
GPtrArray *kiln_templates_list_family(KilnProject *project, const char *ancestor);

/* Each of these lists the rows anew, leaving out those that have none of the columns. The first takes
 * `members`. The second gives the column's number, also if it was there. */
void kiln_comparison_sheet_set_members(KilnComparisonSheet *sheet, GPtrArray *members);
int kiln_comparison_sheet_add_column(KilnComparisonSheet *sheet, const char *path);
void kiln_comparison_sheet_remove_column(KilnComparisonSheet *sheet, int column);
void kiln_comparison_sheet_search(KilnComparisonSheet *sheet, const char *words);

/* Sorting by the same column again reverses the order. */
void kiln_comparison_sheet_sort(KilnComparisonSheet *sheet, int column);

/* For after an edit. The rows stay where they are. */
void kiln_comparison_sheet_measure(KilnComparisonSheet *sheet);

/* The value as the table shows it: a list of files or templates goes without their folders. */
char *kiln_cell_dup_shown(KilnProject *project, KilnCell cell);

KilnCell kiln_comparison_sheet_get_cell(const KilnComparisonSheet *sheet, int row, int column);

typedef enum {
  KILN_SELECT_ONLY,
  KILN_SELECT_RANGE, /* From the anchor. */
  KILN_SELECT_TOGGLE /* That row, in the columns that are selected. */
} KilnSelectionChange;

/* Moves the cursor, which is kept within the table. */
void kiln_comparison_sheet_select(KilnComparisonSheet *sheet, int row, int column,
                                  KilnSelectionChange change);
void kiln_comparison_sheet_select_column(KilnComparisonSheet *sheet);
gboolean kiln_comparison_sheet_is_selected(const KilnComparisonSheet *sheet, int row, int column);

/* A new array of the selected KilnCell that have a value. */
GArray *kiln_comparison_sheet_list_selected(const KilnComparisonSheet *sheet);
