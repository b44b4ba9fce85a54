/* The part of the model importer that Kiln loads. It passes the model's settings on to kiln-import-model. */
#include <glib.h>
#include <glib/gi18n.h>
#include <kiln-plugin.h>

static void add_each_line(GPtrArray *options, const char *option, const char *lines)
{
  g_auto(GStrv) each = g_strsplit(lines, "\n", -1);
  for (char **line = each; *line != NULL; line++)
    g_ptr_array_add(options, g_strconcat(option, *line, NULL));
}

static int import_model(const KilnPluginHost *kiln, KilnPluginJob *job)
{
  g_autoptr(GPtrArray) options = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  add_each_line(options, "--height=", kiln->get_text(job, "height"));
  add_each_line(options, "--facing=", kiln->get_text(job, "facing"));
  add_each_line(options, "--omit=", kiln->get_text(job, "omit"));
  add_each_line(options, "--add=", kiln->get_text(job, "animations"));
  if (g_str_equal(kiln->get_text(job, "up"), "z"))
    g_ptr_array_add(options, g_strdup("--z-up"));
  return kiln->run_converter(job, "kiln-import-model", (const char *const *)options->pdata);
}

static const char *const extensions[] = {"glb", "gltf", "dae", "fbx", "obj", NULL};

static const KilnPluginFeature features[] = {
    {KILN_PLUGIN_MODEL_IMPORTER, "models", N_("Models"), .run = import_model, .extensions = extensions},
    {0},
};

const KilnPluginLibrary kiln_plugin = {KILN_PLUGIN_ABI, features};
