#include "editor/entity/comparison-sheet.h"

#include "editor/entity/tokens.h"
#include "editor/project/definitions.h"
#include "shared/base/number.h"

typedef struct {
  const char *name, *text; /* The text is NULL for a cell with no value. */
  double number;           /* NAN unless it is one. */
} SortKey;

KilnComparisonSheet *kiln_comparison_sheet_new(KilnProject *project)
{
  KilnComparisonSheet *sheet = g_new(KilnComparisonSheet, 1);
  *sheet = (KilnComparisonSheet){.project = project,
                                 .columns = g_array_new(FALSE, FALSE, sizeof(KilnColumn)),
                                 .members = g_ptr_array_new(),
                                 .rows = g_ptr_array_new(),
                                 .search = g_strdup(""),
                                 .sort_column = KILN_NAME_COLUMN,
                                 .selected_rows = g_hash_table_new(NULL, NULL)};
  return sheet;
}

void kiln_comparison_sheet_free(KilnComparisonSheet *sheet)
{
  g_array_unref(sheet->columns);
  g_ptr_array_unref(sheet->members);
  g_ptr_array_unref(sheet->rows);
  g_hash_table_unref(sheet->selected_rows);
  g_free(sheet->search);
  g_free(sheet);
}

static gboolean has_layer(KilnProject *project, const char *name, const char *path)
{
  const GArray *layers = kiln_templates_get_layers(kiln_project_get_templates(project), name, NULL);
  for (guint i = 0; i < layers->len; i++)
    if (g_str_equal(g_array_index(layers, KilnTemplateLayer, i).path, path))
      return TRUE;
  return FALSE;
}

GPtrArray *kiln_templates_list_family(KilnProject *project, const char *ancestor)
{
  g_autoptr(GPtrArray) names = kiln_templates_list(project->vfs, TRUE);
  g_autofree char *path = ancestor != NULL ? kiln_template_dup_path(project->vfs, ancestor) : NULL;
  GPtrArray *family = g_ptr_array_new();
  for (guint i = 0; i < names->len; i++)
    if (path == NULL || has_layer(project, names->pdata[i], path))
      g_ptr_array_add(family, (gpointer)g_intern_string(names->pdata[i]));
  return family;
}

static const char *get_value(const KilnComparisonSheet *sheet, const char *name, guint column)
{
  return kiln_cell_get_value(sheet->project,
                             (KilnCell){name, g_array_index(sheet->columns, KilnColumn, column).path});
}

static gboolean is_shown(const KilnComparisonSheet *sheet, const char *name, GStrv words)
{
  g_autofree char *folded = g_utf8_casefold(name, -1);
  for (char **word = words; *word != NULL; word++)
    if (strstr(folded, *word) == NULL)
      return FALSE;
  for (guint column = 0; column < sheet->columns->len; column++)
    if (get_value(sheet, name, column) != NULL)
      return TRUE;
  return sheet->columns->len == 0;
}

/* Numbers come before text, and cells with no value last in either direction. */
static int compare_keys(gconstpointer first, gconstpointer second, gpointer data)
{
  const SortKey *a = first, *b = second;
  int direction = ((const KilnComparisonSheet *)data)->is_descending ? -1 : 1;
  if (a->text == NULL || b->text == NULL)
    return (a->text == NULL) - (b->text == NULL);
  if (!isnan(a->number) != !isnan(b->number))
    return isnan(a->number) ? 1 : -1;
  if (isnan(a->number))
    return direction * kiln_compare_strings(&a->text, &b->text);
  return direction * ((a->number > b->number) - (a->number < b->number));
}

static GArray *list_keys(const KilnComparisonSheet *sheet)
{
  g_autofree char *folded = g_utf8_casefold(sheet->search, -1);
  g_auto(GStrv) words = kiln_tokens_split(folded);
  GArray *keys = g_array_new(FALSE, FALSE, sizeof(SortKey));
  for (guint i = 0; i < sheet->members->len; i++) {
    SortKey key = {sheet->members->pdata[i], sheet->members->pdata[i], NAN};
    if (!is_shown(sheet, key.name, words))
      continue;
    if (sheet->sort_column != KILN_NAME_COLUMN)
      key.text = get_value(sheet, key.name, (guint)sheet->sort_column);
    if (key.text == NULL || !kiln_number_parse(key.text, &key.number))
      key.number = NAN;
    g_array_append_val(keys, key);
  }
  return keys;
}

char *kiln_cell_dup_shown(KilnProject *project, KilnCell cell)
{
  const char *text = kiln_cell_get_value(project, cell);
  if (text == NULL || strchr(text, '/') == NULL || !kiln_cell_has_words(project, cell))
    return g_strdup(text);
  g_auto(GStrv) words = kiln_tokens_split(text);
  GString *shown = g_string_new(NULL);
  for (char **word = words; *word != NULL; word++)
    g_string_append_printf(shown, "%s%s", word > words ? ", " : "", kiln_path_get_name(*word));
  return g_string_free(shown, FALSE);
}

void kiln_comparison_sheet_measure(KilnComparisonSheet *sheet)
{
  for (guint i = 0; i < sheet->columns->len; i++) {
    KilnColumn *column = &g_array_index(sheet->columns, KilnColumn, i);
    column->greatest = 0;
    column->longest = 0;
    for (guint row = 0; row < sheet->rows->len; row++) {
      g_autofree char *text =
          kiln_cell_dup_shown(sheet->project, (KilnCell){sheet->rows->pdata[row], column->path});
      double number;
      if (text != NULL && kiln_number_parse(text, &number))
        column->greatest = fmax(column->greatest, fabs(number));
      else if (text != NULL)
        column->longest = MAX(column->longest, (guint)g_utf8_strlen(text, -1));
    }
  }
}

/* The cursor stays on its template, and rows that go out of sight are no longer selected. */
static void list_rows(KilnComparisonSheet *sheet)
{
  const char *at_cursor =
      (guint)sheet->cursor.row < sheet->rows->len ? sheet->rows->pdata[sheet->cursor.row] : NULL;
  g_autoptr(GArray) keys = list_keys(sheet);
  g_array_sort_with_data(keys, compare_keys, sheet);
  g_autoptr(GHashTable) was_selected = sheet->selected_rows;
  sheet->selected_rows = g_hash_table_new(NULL, NULL);
  g_ptr_array_set_size(sheet->rows, 0);
  sheet->cursor.row = 0;
  for (guint i = 0; i < keys->len; i++) {
    const char *name = g_array_index(keys, SortKey, i).name;
    g_ptr_array_add(sheet->rows, (gpointer)name);
    if (g_hash_table_contains(was_selected, name))
      g_hash_table_add(sheet->selected_rows, (gpointer)name);
    if (name == at_cursor)
      sheet->cursor.row = (int)i;
  }
  sheet->anchor.row = sheet->cursor.row;
  kiln_comparison_sheet_measure(sheet);
}

void kiln_comparison_sheet_set_members(KilnComparisonSheet *sheet, GPtrArray *members)
{
  g_ptr_array_unref(sheet->members);
  sheet->members = members;
  list_rows(sheet);
}

int kiln_comparison_sheet_add_column(KilnComparisonSheet *sheet, const char *path)
{
  KilnColumn column = {g_intern_string(path)};
  for (guint i = 0; i < sheet->columns->len; i++)
    if (g_array_index(sheet->columns, KilnColumn, i).path == column.path)
      return (int)i;
  g_array_append_val(sheet->columns, column);
  list_rows(sheet);
  return (int)sheet->columns->len - 1;
}

void kiln_comparison_sheet_remove_column(KilnComparisonSheet *sheet, int column)
{
  g_array_remove_index(sheet->columns, (guint)column);
  if (sheet->sort_column == column)
    sheet->is_descending = FALSE;
  sheet->sort_column =
      sheet->sort_column == column ? KILN_NAME_COLUMN : sheet->sort_column - (sheet->sort_column > column);
  sheet->anchor.column = sheet->cursor.column =
      MAX(sheet->cursor.column - (sheet->cursor.column >= column), 0);
  list_rows(sheet);
}

void kiln_comparison_sheet_search(KilnComparisonSheet *sheet, const char *words)
{
  g_free(sheet->search);
  sheet->search = g_strdup(words);
  list_rows(sheet);
}

void kiln_comparison_sheet_sort(KilnComparisonSheet *sheet, int column)
{
  sheet->is_descending = column == sheet->sort_column && !sheet->is_descending;
  sheet->sort_column = column;
  list_rows(sheet);
}

KilnCell kiln_comparison_sheet_get_cell(const KilnComparisonSheet *sheet, int row, int column)
{
  return (KilnCell){sheet->rows->pdata[row], g_array_index(sheet->columns, KilnColumn, column).path};
}

void kiln_comparison_sheet_select(KilnComparisonSheet *sheet, int row, int column, KilnSelectionChange change)
{
  if (sheet->rows->len == 0 || sheet->columns->len == 0)
    return;
  sheet->cursor.row = CLAMP(row, 0, (int)sheet->rows->len - 1);
  if (change == KILN_SELECT_TOGGLE && g_hash_table_size(sheet->selected_rows) > 0) {
    sheet->anchor.row = sheet->cursor.row;
    if (!g_hash_table_remove(sheet->selected_rows, sheet->rows->pdata[sheet->cursor.row]))
      g_hash_table_add(sheet->selected_rows, sheet->rows->pdata[sheet->cursor.row]);
    return;
  }

  sheet->cursor.column = CLAMP(column, 0, (int)sheet->columns->len - 1);
  if (change != KILN_SELECT_RANGE)
    sheet->anchor = sheet->cursor;
  g_hash_table_remove_all(sheet->selected_rows);
  for (int i = MIN(sheet->anchor.row, sheet->cursor.row); i <= MAX(sheet->anchor.row, sheet->cursor.row); i++)
    g_hash_table_add(sheet->selected_rows, sheet->rows->pdata[i]);
}

void kiln_comparison_sheet_select_column(KilnComparisonSheet *sheet)
{
  for (guint i = 0; i < sheet->rows->len; i++)
    g_hash_table_add(sheet->selected_rows, sheet->rows->pdata[i]);
}

gboolean kiln_comparison_sheet_is_selected(const KilnComparisonSheet *sheet, int row, int column)
{
  return column >= MIN(sheet->anchor.column, sheet->cursor.column) &&
         column <= MAX(sheet->anchor.column, sheet->cursor.column) &&
         g_hash_table_contains(sheet->selected_rows, sheet->rows->pdata[row]);
}

GArray *kiln_comparison_sheet_list_selected(const KilnComparisonSheet *sheet)
{
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(KilnCell));
  for (int row = 0; row < (int)sheet->rows->len; row++) {
    for (int column = 0; column < (int)sheet->columns->len; column++) {
      KilnCell cell = kiln_comparison_sheet_get_cell(sheet, row, column);
      if (kiln_comparison_sheet_is_selected(sheet, row, column) &&
          kiln_cell_get_value(sheet->project, cell) != NULL)
        g_array_append_val(cells, cell);
    }
  }
  return cells;
}
