/* A hidden folder to write in before anything is replaced. */
#pragma once
#include <glib.h>

#define KILN_STAGING_PREFIX ".kiln-staging-"

typedef struct {
  char *folder;
  int lock; /* Tells it from one that a crash has left. */
} KilnStaging;

/* Also removes those that crashes have left in `parent`. Leaves the reason for a failure in errno. */
KilnStaging *kiln_staging_new(const char *parent);

/* Removes the folder, with all that is in it. */
void kiln_staging_free(KilnStaging *staging);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnStaging, kiln_staging_free)
