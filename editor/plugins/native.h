/* Plugins that are shared libraries. */
#pragma once
#include "editor/plugins/job.h"

/* `library` is the file's name without its suffix. It stays loaded until the program ends. */
gboolean kiln_native_load(KilnPlugin *plugin, const char *library, GError **error);

gboolean kiln_native_run(KilnPluginJob *job, GError **error);
