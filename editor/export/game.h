/* The targets that write a standalone game. */
#pragma once
#include "editor/export/export.h"

gboolean kiln_export_linux_is_possible(KilnVfs *vfs, GError **error);
gboolean kiln_export_linux(const KilnExportDesc *desc, GError **error);

gboolean kiln_export_windows_is_possible(KilnVfs *vfs, GError **error);
gboolean kiln_export_windows(const KilnExportDesc *desc, GError **error);
