/* What can be seen to be wrong with a file's text, without running it. Quick enough for each pause in typing.
 */
#pragma once
#include "shared/base/problems.h"

typedef struct {
  KilnSeverity severity;
  int line;
  int column, length; /* Bytes; a length of 0 stands for the whole line. */
  char *text;
} KilnFlaw;

/* An empty array of KilnFlaw. */
GArray *kiln_flaws_new(void);

void kiln_flaws_add_error(GArray *flaws, const GError *error);

/* A syntax error; or else the names that neither the file nor the API has. */
void kiln_flaws_find_in_lua(const char *path, const char *text, GArray *flaws);

/* Those of `problems` that are in that file, unless a flaw on the same line is listed already. */
void kiln_flaws_add_problems(const char *path, KilnProblems *problems, GArray *flaws);
