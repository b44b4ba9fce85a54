/* Choosing the entity that a field names, by clicking it in the view. */
#pragma once
#include "editor/tools/subject.h"
#include "editor/tools/toolbox.h"

/* Takes up a tool for one click, which enters the entity at `path` as wire-edits.h does, or for "Parent" as
 * the subject's parent. Escape gives up. The selection stays as it is. */
void kiln_entity_picker_start(KilnToolbox *toolbox, KilnSubject subject, const char *path);
void kiln_entity_picker_stop(KilnToolbox *toolbox);

/* Interned; NULL unless an entity is being picked. */
const char *kiln_entity_picker_get_path(KilnToolbox *toolbox);
