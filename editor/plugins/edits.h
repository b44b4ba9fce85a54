/* Lets plugins edit the open project. For the main thread only. */
#pragma once
#include "editor/plugins/guest.h"

typedef struct {
  KilnProject *project;
  void (*print)(const char *line, gpointer data);
  void (*notice)(const char *text, gpointer data);

  /* For a tool or a brush, whose gesture has no caller to fail to. It has been taken back by then. */
  void (*report)(const KilnFeature *feature, const GError *error, gpointer data);
  gpointer data;
} KilnPluginAudience;

/* Between these, the catalogue and the editor's Lua know the plugins' tools and commands. A later project
 * takes an earlier one's place, and ending that one then does nothing. */
void kiln_plugin_edits_begin(const KilnPluginAudience *audience);
void kiln_plugin_edits_end(const KilnProject *project);
const KilnPluginAudience *kiln_plugin_edits_get_audience(void);

/* kiln_guest_call(), in the state that the feature's plugin keeps. It gives the notice to the audience. */
gboolean kiln_plugin_edits_call(KilnGuestCall *call, GError **error);

/* One step of the history, or after a failure none. `toolbox` and `map_to_show` may be NULL, and `arguments`
 * is as for kiln_feature_dup_values(). */
gboolean kiln_plugin_run_command(const KilnFeature *command, KilnToolbox *toolbox,
                                 const char *const *arguments, const char **map_to_show, GError **error);

/* A native command in three parts, so that kiln_plugin_job_run() can come between them on another thread. The
 * first also serves an exporter. Heights are changed by as much as the job changed them, so edits made in the
 * meantime stay. */
KilnPluginJob *kiln_plugin_prepare_job(const KilnFeature *feature, KilnToolbox *toolbox,
                                       const char *const *arguments, GError **error);
gboolean kiln_plugin_apply_job(KilnPluginJob *job, GError **error);
