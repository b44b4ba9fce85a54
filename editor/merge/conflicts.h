/* The conflicts that merges have left in a project's files, and settling them. */
#pragma once
#include "editor/project/project.h"
#include "shared/formats/both-sides.h"

typedef struct {
  KilnOrigin origin;
  KilnNode node;            /* The element; or 0, for terrain. */
  KilnTerrainConflict page; /* For terrain. */
  KilnBox region;           /* Likewise: where the sides differ, in metres, at height 0. */
  char *subject;            /* What it is about, for people. */
  char *sides[2];           /* What each KilnMergeSide has, likewise. */
} KilnConflict;

/* The sorted, interned paths of the top mod's documents below `folder` that may have some. Any thread. */
GPtrArray *kiln_conflicts_list_files(KilnVfs *vfs, const char *folder);

/* The document's `xml` must be there, if it exists. The first is quicker than the second. */
guint kiln_conflicts_count(const KilnDocument *document);
GArray *kiln_conflicts_list(const KilnDocument *document);

/* Adds an error for each. */
void kiln_conflicts_report(const KilnDocument *document, KilnProblems *problems);

/* Settles the given ones of a document. After a failure, cancel the transaction. */
gboolean kiln_conflicts_settle(KilnTransaction *transaction, KilnProject *project, KilnDocument *document,
                               const KilnConflict *conflicts, guint count, KilnMergeSide side,
                               GError **error);

/* The same for all of the project's, or of one file, as one step. Gives how many there were, or -1. */
int kiln_conflicts_settle_all(KilnProject *project, const char *path, KilnMergeSide side, GError **error);
