/* Finds the plugins that a project has to hand, and remembers which the user has switched off. Any thread. */
#pragma once
#include "editor/plugins/plugin.h"

/* The KilnPlugin elements, enabled or not: the user's, Kiln's own, the system's and then the project's. They
 * are loaded on first use, and the array lasts until the program ends. `vfs` may be NULL. */
const GPtrArray *kiln_plugins_get(KilnVfs *vfs);

/* The next kiln_plugins_get() reads everything again, and gives a plugin that failed another chance. */
void kiln_plugins_reload(void);

/* Stores the choice, and reloads. That of a project's plugin holds for that project alone. */
gboolean kiln_plugins_set_wanted(KilnVfs *vfs, const KilnPlugin *plugin, gboolean wanted, GError **error);

/* Changes when plugins are reloaded or one fails. */
guint kiln_plugins_get_revision(void);

/* The KilnFeature elements of the enabled plugins, in a new array. */
GPtrArray *kiln_plugins_list_features(KilnVfs *vfs);

/* Each gives NULL if no enabled plugin has one. */
const KilnFeature *kiln_plugins_find_feature(KilnVfs *vfs, const char *id);
const KilnFeature *kiln_plugins_find_importer(KilnVfs *vfs, const char *filename);

/* For a model with an extension that no importer lists. */
const KilnFeature *kiln_plugins_find_model_importer(KilnVfs *vfs);

char *kiln_plugins_dup_user_folder(void);
