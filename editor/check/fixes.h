/* Mends problems that have an evident cure. A fix is worked out from the line that the problem names. */
#pragma once
#include "editor/project/project.h"

/* For one thread at a time, and for a stack that does not change meanwhile. */
typedef struct KilnFixer KilnFixer;

KilnFixer *kiln_fixer_new(KilnVfs *vfs);
void kiln_fixer_free(KilnFixer *fixer);

/* What the fix would do, such as "Use “oak.xml”", or NULL if there is none. Ask in the order of the files. */
char *kiln_fixer_dup_label(KilnFixer *fixer, const KilnProblem *problem);

/* As one step of the history. With a `message`, only what that speaks of is mended. Gives the fix's label. */
char *kiln_fix_apply(KilnProject *project, KilnOrigin origin, const char *message, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnFixer, kiln_fixer_free)
