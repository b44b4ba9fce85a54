/* Three-way merging of a project's files. A conflict leaves a file that still opens, with our side in effect
 * and theirs kept in it; see conflicts.h. */
#pragma once
#include "shared/base/problems.h"

typedef struct {
  const char *name; /* Interned; what messages call the file. */
  GBytes *base;     /* Empty if both branches added the file. */
  GBytes *ours, *theirs;
} KilnMergeFiles;

/* Goes by the content, since git's files have no extension. Each conflict is an error in `conflicts`. */
GBytes *kiln_merge(const KilnMergeFiles *files, KilnProblems *conflicts, GError **error);

/* The same for one kind of file. The first gives NULL and no error for XML that only a merge by line can do.
 */
GBytes *kiln_merge_xml(const KilnMergeFiles *files, KilnProblems *conflicts, GError **error);
GBytes *kiln_merge_pages(const KilnMergeFiles *files, KilnProblems *conflicts, GError **error);
GBytes *kiln_merge_pmp(const KilnMergeFiles *files, KilnProblems *conflicts, GError **error);
GBytes *kiln_merge_lines(const KilnMergeFiles *files, KilnProblems *conflicts, GError **error);
