#pragma once
#include "editor/project/progress.h"
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

/* Loads every script, template, actor, ground type, sound group and map in the stack, and follows their
 * references. Meshes, animations, textures and sounds are decoded too, except those inherited from a
 * Pyrogenesis game, which only have to exist unless `is_deep`. May run on any thread. */
void kiln_check(KilnVfs *vfs, gboolean is_deep, KilnProblems *problems, KilnProgress progress);
