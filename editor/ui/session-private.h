#pragma once
#include "editor/ui/session.h"

struct _KilnSession {
  GObject parent;
  KilnSessionState state;
  KilnJournal *journal; /* NULL once it is closed. */
  gboolean is_journal_failing;
  KilnTransaction *open_edit; /* Or NULL. */
  guint changed_source;
  gint job_progress; /* Atomic; in steps, or -1. */
  gboolean is_closed;
  GHashTable *open_maps; /* Interned path to a KilnToolbox, with its stage. The state lends one of them. */
  GHashTable *cameras;   /* Interned path to the KilnCamera that a map which is not open was left with. */
};

void kiln_open_map_free(gpointer toolbox);
