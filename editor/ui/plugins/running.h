/* Runs plugins' commands and exporters from the window. */
#pragma once
#include "editor/plugins/plugin.h"
#include "editor/ui/thumbnails.h"
#include "editor/ui/workspace.h"

/* Asks first for the feature's fields, and for an exporter's file. */
void kiln_plugin_ask_and_run(KilnWorkspace *workspace, KilnThumbnails *thumbnails,
                             const KilnFeature *feature);

/* A native one goes on in the background. `arguments` is keys and texts in turn, or NULL. */
void kiln_plugin_start_command(KilnSession *session, const KilnFeature *command,
                               const char *const *arguments);

/* Tells the user, and says so if the plugin has been disabled for it. */
void kiln_plugin_show_failure(KilnSession *session, const KilnFeature *feature, const GError *error);
