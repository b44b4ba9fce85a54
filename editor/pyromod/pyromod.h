/* The export target that writes a mod for 0 A.D. itself. What Kiln adds to Pyrogenesis's formats is converted
 * where the game has a way to say it, and otherwise left out with a warning. */
#pragma once
#include "editor/export/export.h"

/* Fails unless the project is a mod of a Pyrogenesis game. */
gboolean kiln_pyromod_is_possible(KilnVfs *vfs, GError **error);
gboolean kiln_export_pyromod(const KilnExportDesc *desc, GError **error);
