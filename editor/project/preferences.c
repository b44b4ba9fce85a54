#include "editor/project/preferences.h"

#define VIEW "View"
#define EFFECTS "Effects"

enum {
  FORMAT = 1
};

static char *dup_filename(void)
{
  return g_build_filename(g_get_user_config_dir(), "kiln", "editor.ini", NULL);
}

static GKeyFile *load(void)
{
  g_autofree char *filename = dup_filename();
  GKeyFile *file = g_key_file_new();
  g_key_file_load_from_file(file, filename, G_KEY_FILE_KEEP_COMMENTS, NULL);
  return file;
}

gboolean kiln_preferences_load_quality(KilnQuality *quality, KilnEffects *switched)
{
  g_autoptr(GKeyFile) file = load();
  g_autofree char *name = g_key_file_get_string(file, VIEW, "quality", NULL);
  KilnQuality stored;
  if (name == NULL || !kiln_quality_parse(name, &stored))
    return FALSE;

  *quality = stored;
  *switched = 0;
  for (int i = 0; i < KILN_N_EFFECTS; i++) {
    KilnEffects effect = (KilnEffects)1 << i;
    g_autoptr(GError) error = NULL;
    gboolean is_on = g_key_file_get_boolean(file, EFFECTS, kiln_effect_infos[i].name, &error);
    if (error == NULL && is_on != ((kiln_effects_for_quality(stored) & effect) != 0))
      *switched |= effect;
  }
  return TRUE;
}

/* Failing to remember is no reason to trouble the user. */
void kiln_preferences_store_quality(KilnQuality quality, KilnEffects switched)
{
  g_autoptr(GKeyFile) file = load();
  g_key_file_set_integer(file, "Kiln", "format", FORMAT);
  g_key_file_set_string(file, VIEW, "quality", kiln_quality_names[quality]);
  g_key_file_remove_group(file, EFFECTS, NULL);
  KilnEffects effects = kiln_effects_for_quality(quality) ^ switched;
  for (int i = 0; i < KILN_N_EFFECTS; i++)
    if ((switched >> i) & 1)
      g_key_file_set_boolean(file, EFFECTS, kiln_effect_infos[i].name, ((effects >> i) & 1) != 0);

  g_autofree char *filename = dup_filename(), *folder = g_path_get_dirname(filename);
  g_mkdir_with_parents(folder, 0700);
  g_key_file_save_to_file(file, filename, NULL);
}
