/* Finds what is wrong in a mod stack. It may run on any thread. */
#pragma once
#include "editor/project/progress.h"
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

typedef struct {
  gboolean is_deep;         /* Also decodes the art and sound in a Pyrogenesis mod's archives. */
  gboolean skips_content;   /* Which is all that is not a map. */
  GHashTable *maps;         /* The interned paths of the maps to check, or NULL for all. */
  GHashTable *unsaved_maps; /* Of these, the stack has the present XML but not the terrain. May be NULL. */
  gboolean is_unhurried;    /* Keeps to the calling thread. */
  const gint *is_cancelled; /* An atomic flag, or NULL. */
} KilnCheckScope;

/* Loads every script, template, actor, ground type, sound group and map, and follows their references. */
void kiln_check(KilnVfs *vfs, const KilnCheckScope *scope, KilnProblems *problems, KilnProgress progress);
