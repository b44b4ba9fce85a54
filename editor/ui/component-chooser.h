/* The Add Component button: attaches one that exists, or starts a new one in Lua. It emits "added"
 * (component). */
#pragma once
#include "editor/tools/subject.h"
#include "editor/ui/session.h"

#define KILN_TYPE_COMPONENT_CHOOSER (kiln_component_chooser_get_type())
G_DECLARE_FINAL_TYPE(KilnComponentChooser, kiln_component_chooser, KILN, COMPONENT_CHOOSER, AdwBin)

KilnComponentChooser *kiln_component_chooser_new(KilnSession *session);
void kiln_component_chooser_set_subject(KilnComponentChooser *self, KilnSubject subject);
