/* All that the Changes view lists. It never changes once it is made, so threads may share it. */
#pragma once
#include "editor/mods/conflicts.h"

typedef struct {
  KilnVfs *vfs;
  KilnLineup *lineup; /* NULL if the project cannot be lined up with its game's mods. */
  GArray *changes, *conflicts;
  GPtrArray *paths; /* Interned and sorted: each that is changed or contested. */
  GError *refusal;  /* Why the last of `further` was left out, or NULL. */
} KilnModReport;

/* `further` is as for kiln_lineup_new(). */
KilnModReport *kiln_mod_report_new(KilnVfs *snapshot, const char *const *further);
KilnModReport *kiln_mod_report_ref(KilnModReport *report);
void kiln_mod_report_unref(KilnModReport *report);

/* Lends each KilnConflict of the interned `path`. */
GPtrArray *kiln_mod_report_list_conflicts(const KilnModReport *report, const char *path);

/* A sentence that names the other mods which were searched for conflicts. */
char *kiln_mod_report_dup_comparison(const KilnModReport *report);
