/* The form of an entity or a template: a card for each component, with rows made from its description, or
 * inferred from its values if it has none. It emits "compare" (path) when the user asks to see a value across
 * templates, which is offered only if something listens. */
#pragma once
#include "editor/tools/subject.h"
#include "editor/ui/thumbnails.h"

#define KILN_TYPE_FORM (kiln_form_get_type())
G_DECLARE_FINAL_TYPE(KilnForm, kiln_form, KILN, FORM, GtkBox)

KilnForm *kiln_form_new(KilnSession *session, KilnThumbnails *thumbnails);

/* Call whenever the documents change. Rows are kept if they still fit. An empty subject empties the form. */
void kiln_form_show(KilnForm *self, KilnSubject subject);

/* Unfolds a component or an entry, and scrolls to it once the form next shows its subject. */
void kiln_form_reveal(KilnForm *self, const char *path, gboolean takes_focus);
