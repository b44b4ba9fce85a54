/* Draws a KilnComparisonSheet, and selects and sorts in it. Only the cells in sight are looked up. It emits:
 *
 *   changed        The selection, the order or the columns did.
 *   typed (text)   The user began to type a value; "" for Enter or a double click.
 *   cleared        Delete was pressed.
 *   opened (name)  A template's name was double-clicked.
 */
#pragma once
#include "editor/entity/comparison-sheet.h"

#include <gtk/gtk.h>

#define KILN_TYPE_SHEET_VIEW (kiln_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(KilnSheetView, kiln_sheet_view, KILN, SHEET_VIEW, GtkGrid)

/* Borrows the sheet. The row of the interned `own_name` is bold. Its cells' widget is named "sheet". */
KilnSheetView *kiln_sheet_view_new(KilnComparisonSheet *sheet, const char *own_name);
void kiln_sheet_view_update(KilnSheetView *self);
void kiln_sheet_view_show_cursor(KilnSheetView *self);
