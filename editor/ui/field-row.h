/* One value in the inspector, with the editor that its description calls for. It emits
 * "entered" (text) when the user settles on a value, and "reverted". */
#pragma once
#include "shared/schema/description.h"

#include <gtk/gtk.h>

#define KILN_TYPE_FIELD_ROW (kiln_field_row_get_type())
G_DECLARE_FINAL_TYPE(KilnFieldRow, kiln_field_row, KILN, FIELD_ROW, GtkBox)

/* The row copies what it needs from `field`. `path` becomes the editor's widget name. */
KilnFieldRow *kiln_field_row_new(const KilnField *field, const char *path, KilnVfs *vfs);

/* An editor of the caller's making, which calls kiln_field_row_enter(). */
typedef struct {
  GtkWidget *widget;
  void (*show)(GtkWidget *widget, const char *text);
  void (*flush)(GtkWidget *widget); /* May be NULL. */
  gboolean is_wide;                 /* It goes under the label, and takes the row's whole width. */
} KilnRowEditor;

KilnFieldRow *kiln_field_row_new_with_editor(const KilnField *field, const char *path, KilnRowEditor editor);
void kiln_field_row_enter(KilnFieldRow *self, const char *text);

const char *kiln_field_row_get_path(KilnFieldRow *self);
GtkWidget *kiln_field_row_get_editor(KilnFieldRow *self);

/* During "entered": TRUE if the value comes from the same drag of the slider as the one before. */
gboolean kiln_field_row_is_continuing(KilnFieldRow *self);

/* Makes a click on the label or the note, or Alt+Enter, emit "explain". */
void kiln_field_row_offer_explanation(KilnFieldRow *self);

/* Shows a button beside the note, which emits "applied". */
void kiln_field_row_set_applicable(KilnFieldRow *self, gboolean is_applicable);

/* Indents the label by so many levels. */
void kiln_field_row_set_depth(KilnFieldRow *self, guint depth);

/* Adds a list to choose from. Each time it opens, the row emits "suggest" with a GPtrArray to fill with
 * KilnItem, whose titles are the values. */
void kiln_field_row_offer_suggestions(KilnFieldRow *self);

/* Each adds a widget: straight after the editor, or at the end of its line. */
void kiln_field_row_add_control(KilnFieldRow *self, GtkWidget *control);
void kiln_field_row_add_last_control(KilnFieldRow *self, GtkWidget *control);
void kiln_field_row_focus(KilnFieldRow *self);

/* Text that is being typed is left alone. `note` may be NULL. */
void kiln_field_row_set_value(KilnFieldRow *self, const char *text, gboolean can_revert, const char *note);
/* Shows that several entities have different values, until one is set. */
void kiln_field_row_set_mixed(KilnFieldRow *self, gboolean can_revert);
void kiln_field_row_show_error(KilnFieldRow *self, const char *message);

/* Enters what has been typed, as leaving the field would. */
void kiln_field_row_flush(KilnFieldRow *self);

/* The text as "entered" would give it. */
char *kiln_field_row_dup_value(KilnFieldRow *self);
