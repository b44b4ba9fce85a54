/* Guesses what a misspelled name was meant to be. */
#pragma once
#include <glib.h>

/* Start with `wanted` alone, offer each candidate, and read `best`. Strings are lent. */
typedef struct {
  const char *wanted;
  const char *best; /* NULL while nothing is near enough. */
  guint distance;
} KilnNearest;

/* Case costs nothing, the same name in another folder or with another extension little, and beyond that
 * about one letter in four may be wrong. TRUE if the candidate is the best so far. */
gboolean kiln_nearest_offer(KilnNearest *nearest, const char *candidate);
