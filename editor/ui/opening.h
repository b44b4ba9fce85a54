/* Opens a project for a window, and first asks about any work that a crash left unsaved. */
#pragma once
#include "editor/recovery/recovery.h"

#include <gtk/gtk.h>

typedef struct {
  /* Takes the project and its journal. `path` is the file to show, or NULL. */
  void (*opened)(GtkWindow *window, KilnProject *project, KilnJournal *journal, const char *path);
  void (*failed)(GtkWindow *window, const char *location, const GError *error);
} KilnOpeningHandlers;

/* Without a `path`, a recovered map is shown. Neither handler is called once the window has closed. */
void kiln_opening_start(GtkWindow *window, const char *location, const char *path,
                        KilnOpeningHandlers handlers);
