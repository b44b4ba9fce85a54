/* Reads a plugin's folder. */
#pragma once
#include "editor/plugins/folder.h"
#include "editor/plugins/plugin.h"

#define KILN_PLUGIN_MANIFEST "plugin.json"

/* Fills in a plugin that has its name, place and folder. Of one that is not wanted, nothing is run. `vfs` is
 * needed only for a project's. */
gboolean kiln_plugin_load(KilnPlugin *plugin, KilnVfs *vfs, GError **error);
