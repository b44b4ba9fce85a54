#include "editor/plugins/native.h"
#include "editor/project/installation.h"

#include <gmodule.h>

static KilnFeature *add_described(KilnPlugin *plugin, KilnFeatureKind kind, const char *name,
                                  const KilnPluginFeature *given, GError **error)
{
  KilnFeature *feature = kiln_plugin_add_feature(plugin, kind, name, given->label, error);
  if (feature == NULL)
    return NULL;
  feature->help = given->help != NULL && *given->help != '\0' ? g_intern_string(given->help) : NULL;
  feature->needs_no_map = given->needs_no_map != 0;
  return feature;
}

static gboolean add_feature(KilnPlugin *plugin, const KilnPluginFeature *given, GError **error)
{
  static const KilnFeatureKind kinds[] = {[KILN_PLUGIN_COMMAND] = KILN_FEATURE_COMMAND,
                                          [KILN_PLUGIN_PANEL] = KILN_FEATURE_COMMAND,
                                          [KILN_PLUGIN_CHECK] = KILN_FEATURE_CHECK,
                                          [KILN_PLUGIN_IMPORTER] = KILN_FEATURE_IMPORTER,
                                          [KILN_PLUGIN_MODEL_IMPORTER] = KILN_FEATURE_IMPORTER,
                                          [KILN_PLUGIN_EXPORTER] = KILN_FEATURE_EXPORTER};
  if (given->kind < KILN_PLUGIN_COMMAND || given->kind >= (int)G_N_ELEMENTS(kinds) || given->run == NULL)
    return kiln_fail(error, NULL, 0, _("“%s” needs a kind and a function to run"), given->name);

  /* A native panel has one button, which bears its name. */
  g_autofree char *panel_name = g_strconcat(given->name, "-panel", NULL);
  const KilnFeature *panel = given->kind == KILN_PLUGIN_PANEL
                                 ? add_described(plugin, KILN_FEATURE_PANEL, panel_name, given, error)
                                 : NULL;
  if (given->kind == KILN_PLUGIN_PANEL && panel == NULL)
    return FALSE;
  KilnFeature *feature = add_described(plugin, kinds[given->kind], given->name, given, error);
  if (feature == NULL)
    return FALSE;
  if (panel != NULL)
    kiln_feature_join_panel(feature, panel);

  feature->run_native = given->run;
  feature->makes_models = given->kind == KILN_PLUGIN_MODEL_IMPORTER;
  for (const char *const *each = given->extensions; each != NULL && *each != NULL; each++)
    kiln_feature_add_extension(feature, *each);
  for (const KilnPluginField *field = given->fields; field != NULL && field->key != NULL; field++)
    if (!kiln_feature_add_field(feature, field, error))
      return FALSE;
  return TRUE;
}

/* An installation keeps libraries apart from data. */
static char *dup_filename(const KilnPlugin *plugin, const char *library)
{
  g_autofree char *name = g_strconcat(library, "." G_MODULE_SUFFIX, NULL);
  g_autofree char *beside = g_build_filename(plugin->folder, name, NULL);
  if (plugin->place == KILN_PLUGIN_OF_USER || g_file_test(beside, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&beside);
  g_autofree char *folder = kiln_installation_dup_native_plugins();
  return g_build_filename(folder, name, NULL);
}

static gboolean read_library(KilnPlugin *plugin, GModule *module, GError **error)
{
  const KilnPluginLibrary *library = NULL;
  if (!g_module_symbol(module, "kiln_plugin", (gpointer *)&library) || library == NULL)
    return kiln_fail(error, NULL, 0, _("it does not define kiln_plugin"));
  if (library->abi != KILN_PLUGIN_ABI)
    return kiln_fail(error, NULL, 0,
                     _("it was built for version %d of kiln-plugin.h, and this Kiln has version %d"),
                     library->abi, KILN_PLUGIN_ABI);
  for (const KilnPluginFeature *given = library->features; given != NULL && given->name != NULL; given++)
    if (!add_feature(plugin, given, error))
      return FALSE;
  return TRUE;
}

gboolean kiln_native_load(KilnPlugin *plugin, const char *library, GError **error)
{
  g_return_val_if_fail(plugin->place != KILN_PLUGIN_OF_PROJECT, FALSE);
  if (*library == '\0' || strpbrk(library, "/\\") != NULL)
    return kiln_fail(error, plugin->folder, 0, _("“library” must be the name of a file in this folder"));
  g_autofree char *filename = dup_filename(plugin, library);
  if (!g_file_test(filename, G_FILE_TEST_IS_REGULAR))
    return kiln_fail(error, filename, 0, _("no such file"));

  g_autoptr(GError) failure = NULL;
  GModule *module = g_module_open_full(filename, G_MODULE_BIND_LOCAL, &failure);
  if (module != NULL && read_library(plugin, module, &failure))
    return TRUE;

  /* So that a mended library is read anew. */
  if (module != NULL)
    g_module_close(module);
  return kiln_fail(error, filename, 0, "%s", kiln_error_get_text(failure));
}
