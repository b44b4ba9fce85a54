/* Puts a freshly written folder in the place of an earlier export. That is one step, which a crash cannot
 * split, wherever the file system allows it. Elsewhere the files are moved one by one. */
#pragma once
#include <glib.h>

typedef struct {
  const char *fresh, *target;
  const GPtrArray *names; /* Of the files in `fresh`, in the order to move them. */
  GHashTable
      *outdated; /* A set of the names in `target` that go. Its other files are the user's, and stay. */
} KilnSwap;

/* The folder below which `fresh` is to be written for that target. */
char *kiln_swap_dup_workplace(const char *target);

/* `fresh` is to be removed afterwards. Leaves the reason for a failure in errno. */
gboolean kiln_swap_folders(const KilnSwap *swap);
