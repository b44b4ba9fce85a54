/* Flaws in content that did not stop it from loading. Any thread may add to a list. */
#pragma once
#include "shared/base/error.h"

typedef enum {
  KILN_SEVERITY_WARNING,
  KILN_SEVERITY_ERROR
} KilnSeverity;

typedef struct {
  KilnSeverity severity;
  KilnOrigin origin;
  char *text;
} KilnProblem;

typedef struct KilnProblems KilnProblems;

KilnProblems *kiln_problems_new(void);
KilnProblems *kiln_problems_ref(KilnProblems *problems);
void kiln_problems_unref(KilnProblems *problems);

/* A repeat is dropped. `problems` may be NULL, for a caller that does not want to know. */
void kiln_problems_add(KilnProblems *problems, KilnSeverity severity, KilnOrigin origin, const char *format,
                       ...) G_GNUC_PRINTF(4, 5);

/* An error with a line of its own is listed there; any other at `referrer`, which asked for the file. */
void kiln_problems_add_error(KilnProblems *problems, const GError *error, KilnOrigin referrer);

void kiln_problems_add_all(KilnProblems *problems, KilnProblems *others);
void kiln_problems_clear(KilnProblems *problems);

/* Changes whenever the list does. */
guint kiln_problems_get_revision(KilnProblems *problems);
guint kiln_problems_count(KilnProblems *problems, KilnSeverity severity);
guint kiln_problems_count_all(KilnProblems *problems);

/* KilnProblem elements, by file and line. */
GArray *kiln_problems_dup_list(KilnProblems *problems);

/* Writes "file:line: message" lines to standard error. */
void kiln_problems_print(KilnProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnProblems, kiln_problems_unref)
