/* The selected entity, or its template, as a form or as XML. Both show the same document. */
#pragma once
#include "editor/ui/thumbnails.h"

#define KILN_TYPE_INSPECTOR (kiln_inspector_get_type())
G_DECLARE_FINAL_TYPE(KilnInspector, kiln_inspector, KILN, INSPECTOR, AdwBin)

KilnInspector *kiln_inspector_new(KilnSession *session, KilnThumbnails *thumbnails);

/* Shows a component or an entry of the selected entity in the form. */
void kiln_inspector_reveal(KilnInspector *self, const char *path, gboolean takes_focus);
