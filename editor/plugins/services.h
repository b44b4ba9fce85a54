/* What a job does for its plugin, whether that is native or Lua. */
#pragma once
#include "editor/plugins/job.h"

/* Where a plugin's message points. An importer names files as it reads them, and NULL is the chosen one. */
KilnOrigin kiln_plugin_job_locate(const KilnPluginJob *job, const char *file, int line);

void kiln_plugin_job_report(KilnPluginJob *job, KilnSeverity severity, const char *message, const char *file,
                            int line);

/* Fails once the job is cancelled. */
gboolean kiln_plugin_job_advance(KilnPluginJob *job, double fraction, GError **error);

/* NULL if the project has no such file. */
GBytes *kiln_plugin_job_read(KilnPluginJob *job, const char *path);

gboolean kiln_plugin_job_write(KilnPluginJob *job, const char *path, const void *data, gsize size,
                               GError **error);
GBytes *kiln_plugin_job_read_source(KilnPluginJob *job, const char *name, GError **error);
gboolean kiln_plugin_job_append(KilnPluginJob *job, const void *data, gsize size, GError **error);

/* A NULL `map` is the open one. */
KilnGrid *kiln_plugin_job_dup_heights(KilnPluginJob *job, const char *map, GError **error);
