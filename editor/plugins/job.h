/* One run of a check, an importer, an exporter or a native command. It reads a snapshot and only gathers its
 * results, so it may run on any thread. */
#pragma once
#include "editor/plugins/grid.h"
#include "editor/plugins/plugin.h"
#include "editor/project/progress.h"

typedef struct {
  const char *ground; /* Interned. */
  KilnGrid *weights;
} KilnPluginCoat;

struct KilnPluginJob {
  const KilnFeature *feature;
  KilnVfs *vfs;
  GHashTable *values; /* Key to text, both owned. */
  KilnProgress progress;
  const gint *is_cancelled; /* An atomic flag, or NULL. */

  /* Of an importer. Messages speak of the file as `label`. */
  const char *filename, *label;
  gboolean is_copy; /* The file is the project's own copy, which has beside it all that it needs. */

  KilnGrid *heights; /* Those of the open map when a command began, or NULL. */

  /* The results. */
  GHashTable *files; /* A file set. An importer's is as import-protocol.h describes. */
  gsize written_size;
  KilnProblems *problems;
  GByteArray *output; /* Of an exporter. */
  KilnGrid *new_heights;
  GArray *coats; /* KilnPluginCoat. */

  /* While a native plugin runs. */
  GError *failure;
  GPtrArray *lent; /* GBytes, each of which keeps something alive. */
};

/* Takes `values`, as kiln_feature_dup_values() gives them. NULL leaves each field at its initial value. */
KilnPluginJob *kiln_plugin_job_new(const KilnFeature *feature, KilnVfs *vfs, GHashTable *values);
void kiln_plugin_job_free(KilnPluginJob *job);

void kiln_plugin_job_set_text(KilnPluginJob *job, const char *key, const char *text);
const char *kiln_plugin_job_get_text(const KilnPluginJob *job, const char *key);

gboolean kiln_plugin_job_run(KilnPluginJob *job, GError **error);

/* Runs every check, and lists the plugins that have failed. */
void kiln_plugins_check(KilnVfs *vfs, KilnProblems *problems, const gint *is_cancelled);

/* Runs an exporter's job, and writes the file whole or not at all. */
gboolean kiln_plugin_job_export(KilnPluginJob *job, const char *filename, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPluginJob, kiln_plugin_job_free)
