/* A plugin, and the features that it declares. Once loaded, both stay as they are until the program ends, so
 * any thread, tool or widget may hold on to them. Reloading makes new ones. Strings are interned. */
#pragma once
#include "editor/tools/toolbox.h"
#include "include/kiln-plugin.h"

/* The newest "api" of a plugin.json. */
#define KILN_PLUGIN_API 1

typedef enum {
  KILN_PLUGIN_OF_USER,
  KILN_PLUGIN_OF_SYSTEM,
  KILN_PLUGIN_OF_KILN,
  KILN_PLUGIN_OF_PROJECT,
} KilnPluginPlace;

typedef struct {
  const char *name, *label, *description, *version;
  KilnPluginPlace place;
  const char *folder; /* Absolute; or, in a project, the path there. It has no final slash. */
  gboolean is_native;
  gboolean is_wanted;  /* The user has not switched it off. */
  GHashTable *scripts; /* A file set, by paths from the folder. */
  GPtrArray *features; /* KilnFeature. */
  GError *failure;     /* Set once, atomically. */
} KilnPlugin;

typedef enum {
  KILN_FEATURE_COMMAND,
  KILN_FEATURE_PANEL,
  KILN_FEATURE_TOOL,
  KILN_FEATURE_BRUSH,
  KILN_FEATURE_CHECK,
  KILN_FEATURE_IMPORTER,
  KILN_FEATURE_EXPORTER,
  KILN_N_FEATURE_KINDS
} KilnFeatureKind;

/* As Lua spells them. */
extern const char *const kiln_feature_kind_names[KILN_N_FEATURE_KINDS];

typedef struct KilnFeature KilnFeature;
struct KilnFeature {
  KilnTool tool; /* Of a tool or a brush. It comes first, so that the tool in hand leads to its feature. */
  KilnFeatureKind kind;
  KilnPlugin *plugin;
  const char *name, *id; /* The second is "PLUGIN.NAME". */
  const char *label, *help, *keys, *icon, *hint;
  GPtrArray *options;       /* KilnOption, null-terminated. A panel's buttons share the panel's. */
  const KilnFeature *panel; /* Of a command that is a button. */
  gboolean needs_no_map;
  GPtrArray *extensions; /* Without dots, in lower case, and null-terminated. */
  gboolean makes_models;
  int (*run_native)(const KilnPluginHost *kiln, KilnPluginJob *job);
};

/* NULL unless it has failed, which disables it. Both may be called on any thread. */
const GError *kiln_plugin_get_failure(const KilnPlugin *plugin);
void kiln_plugin_fail(KilnPlugin *plugin, const GError *error);
gboolean kiln_plugin_is_enabled(const KilnPlugin *plugin);

/* How many plugins have ever failed. */
guint kiln_plugin_count_failures(void);

gboolean kiln_plugin_name_is_valid(const char *name);

/* Fails for a bad or repeated name. */
KilnFeature *kiln_plugin_add_feature(KilnPlugin *plugin, KilnFeatureKind kind, const char *name,
                                     const char *label, GError **error);
gboolean kiln_feature_add_field(KilnFeature *feature, const KilnPluginField *field, GError **error);
void kiln_feature_add_extension(KilnFeature *feature, const char *extension);
void kiln_feature_join_panel(KilnFeature *button, const KilnFeature *panel);

#define KILN_FEATURE_FOREACH_OPTION(option, feature)                                                         \
  for (const KilnOption *const *(option) = (const KilnOption *const *)(feature)->options->pdata;             \
       *(option) != NULL; (option)++)

/* Whether the field names a ground type. */
gboolean kiln_field_names_ground(const KilnField *field);

/* A table from key to text, both owned, with every field of the feature. `arguments` is keys and texts in
 * turn, NULL-terminated; or NULL. Fails for an unknown key or a value that its field does not allow. */
GHashTable *kiln_feature_dup_values(const KilnFeature *feature, KilnVfs *vfs, const char *const *arguments,
                                    GError **error);

/* As kiln_field_parse() reads it. */
char *kiln_field_dup_text(const KilnField *field, KilnValue value);

/* Whether a plugin may write there: within the project, and to no hidden file, such as git's. */
gboolean kiln_plugin_check_path(const char *path, GError **error);
