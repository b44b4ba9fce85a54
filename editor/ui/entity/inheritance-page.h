/* The page of a template's tab that shows its ancestors, mixins and descendants, and changes its parent. */
#pragma once
#include "editor/ui/thumbnails.h"

#define KILN_TYPE_INHERITANCE_PAGE (kiln_inheritance_page_get_type())
G_DECLARE_FINAL_TYPE(KilnInheritancePage, kiln_inheritance_page, KILN, INHERITANCE_PAGE, GtkBox)

/* `name` is interned. */
KilnInheritancePage *kiln_inheritance_page_new(KilnSession *session, KilnThumbnails *thumbnails,
                                               const char *name);

/* The first shows the parent. The second lists the tree, so call it once every template is resolved. */
void kiln_inheritance_page_update(KilnInheritancePage *self);
void kiln_inheritance_page_survey(KilnInheritancePage *self);
