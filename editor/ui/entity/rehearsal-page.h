/* The page of a template's tab in which the entity lives in a small running world. */
#pragma once
#include "editor/ui/session.h"

#define KILN_TYPE_REHEARSAL_PAGE (kiln_rehearsal_page_get_type())
G_DECLARE_FINAL_TYPE(KilnRehearsalPage, kiln_rehearsal_page, KILN, REHEARSAL_PAGE, GtkBox)

/* It runs only while it is in sight, and starts afresh after each edit. `name` is interned. */
KilnRehearsalPage *kiln_rehearsal_page_new(KilnSession *session, const char *name);
