/* A curve or a gradient whose keys are dragged about. A click adds a key, and the right button or Delete
 * removes one. The selected key's numbers are below. It emits "changed" when the user edits it. */
#pragma once
#include "editor/ui/art/art-page.h"

#define KILN_TYPE_CURVE_EDITOR (kiln_curve_editor_get_type())
G_DECLARE_FINAL_TYPE(KilnCurveEditor, kiln_curve_editor, KILN, CURVE_EDITOR, GtkBox)

/* As widgets, the graph is NAME, and the key's numbers are NAME-at and NAME-value. */
KilnCurveEditor *kiln_curve_editor_new(KilnArtPage *page, const KilnArtProperty *property, const char *name);

/* As editor/art/curve.h has it. The second emits nothing. */
char *kiln_curve_editor_dup_text(KilnCurveEditor *self);
void kiln_curve_editor_set_text(KilnCurveEditor *self, const char *text);
