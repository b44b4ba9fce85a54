/* One style: its name, its parent and the attributes of each state. It emits "renamed"
 * (name). Editing a style that the game has not written adds it to the game's own file. */
#pragma once
#include "editor/ui/gui/attribute-form.h"

#define KILN_TYPE_STYLE_FORM (kiln_style_form_get_type())
G_DECLARE_FINAL_TYPE(KilnStyleForm, kiln_style_form, KILN, STYLE_FORM, GtkBox)

/* With a `document` it edits that file's styles; otherwise whichever definition holds. */
KilnStyleForm *kiln_style_form_new(KilnArtPage *page, KilnDocument *document);

/* `sample` wears the style, and is put in the chosen state. Both may be NULL. */
void kiln_style_form_show(KilnStyleForm *self, const char *name, KilnWidget *sample);

KilnWidgetState kiln_style_form_get_state(KilnStyleForm *self);
void kiln_style_form_set_state(KilnStyleForm *self, KilnWidgetState state);
