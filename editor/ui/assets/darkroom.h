/* The thread that thumbnails are made on. It takes one order at a time. */
#pragma once
#include "shared/vfs/vfs.h"

#include <gtk/gtk.h>

typedef struct KilnDarkroom KilnDarkroom;

typedef struct {
  const char *key; /* Interned. */
  guint64
      fingerprint;   /* Of the content that the caller's picture shows, or 0. Then of the present content. */
  gboolean may_draw; /* Otherwise only the cache is asked. */

  enum {
    KILN_PRINT_MISSING, /* It would have to be drawn. */
    KILN_PRINT_UNCHANGED,
    KILN_PRINT_READY,
  } outcome;
  GdkTexture *texture; /* When ready. NULL if there is nothing to see. */
} KilnPrint;

/* `prints` holds KilnPrint, and is lent. This runs on the main thread. */
typedef void (*KilnPrintsDone)(const GArray *prints, guint revision, gpointer data);

KilnDarkroom *kiln_darkroom_new(KilnPrintsDone done, gpointer data);

/* Waits for the print in hand. Nothing more is heard of it. */
void kiln_darkroom_free(KilnDarkroom *darkroom);

/* Takes `prints`. `revision` must change whenever the content of `vfs` has. */
void kiln_darkroom_order(KilnDarkroom *darkroom, KilnVfs *vfs, guint revision, GArray *prints);
gboolean kiln_darkroom_is_busy(const KilnDarkroom *darkroom);
