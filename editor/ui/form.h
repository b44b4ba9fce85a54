/* The inspector's form: a card for each component, with rows made from its description.
 * A component that has none, as most of 0 A.D.'s, gets a plain row for each value. */
#pragma once
#include "editor/tools/subject.h"
#include "editor/ui/session.h"

#define KILN_TYPE_FORM (kiln_form_get_type())
G_DECLARE_FINAL_TYPE(KilnForm, kiln_form, KILN, FORM, GtkBox)

KilnForm *kiln_form_new(KilnSession *session);

/* Call whenever the documents change. Rows are kept if they still fit. An entity of 0 empties the form. */
void kiln_form_show(KilnForm *self, KilnSubject subject);
