/* The target that writes a mod of a Kiln game: one archive of only what differs from the game. */
#pragma once
#include "editor/export/export.h"

gboolean kiln_export_mod_is_possible(KilnVfs *vfs, GError **error);
gboolean kiln_export_mod(const KilnExportDesc *desc, GError **error);
