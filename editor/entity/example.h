/* A component that nothing describes has no defaults, so it starts as another template has it. */
#pragma once
#include "editor/tools/subject.h"

/* A copy of the component from the template that has it and whose name is most like that of the subject's.
 * NULL if it is described, or if no template gives it values. */
KilnParam *kiln_subject_dup_example(KilnSubject subject, const char *component);
