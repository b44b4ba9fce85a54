#include "editor/project/preferences.h"

#include "shared/base/messages.h"
#include <glib/gstdio.h>
#include <math.h>

#define PREFERENCES "Preferences"
#define VIEW "View"
#define EFFECTS "Effects"

enum {
  FORMAT = 1
};

const KilnPreference kiln_prefer_zoom_speed = {"zoom-speed", 1, 0.25, 4};
const KilnPreference kiln_prefer_inverted_zoom = {"inverted-zoom", 0, 0, 1};
const KilnPreference kiln_prefer_rewind_memory = {"rewind-memory", 256, 16, 4096};
const KilnPreference kiln_prefer_key_speed = {"key-speed", 1, 0.25, 4};
const KilnPreference kiln_prefer_reopened_tabs = {"reopen-tabs", 1, 0, 1};

static GKeyFile *files[KILN_HABITS + 1];
static gboolean is_unstored[KILN_HABITS + 1]; /* Then what is in memory must last for this run. */

static char *dup_filename(KilnPreferenceFile which)
{
  return which == KILN_CHOICES ? g_build_filename(g_get_user_config_dir(), "kiln", "editor.ini", NULL)
                               : g_build_filename(g_get_user_state_dir(), "kiln", "window.ini", NULL);
}

/* The next change would write over a file that cannot be understood, so that one is set aside. */
static void load(KilnPreferenceFile which)
{
  g_autofree char *filename = dup_filename(which), *aside = g_strconcat(filename, ".broken", NULL);
  g_autoptr(GError) error = NULL;
  g_clear_pointer(&files[which], g_key_file_unref);
  files[which] = g_key_file_new();
  if (!g_key_file_load_from_file(files[which], filename, G_KEY_FILE_KEEP_COMMENTS, &error) &&
      error->domain == G_KEY_FILE_ERROR && g_rename(filename, aside) == 0)
    g_printerr(_("%s: %s. It is kept as %s.\n"), filename, error->message, aside);
}

GKeyFile *kiln_preferences_get(KilnPreferenceFile which)
{
  if (files[which] == NULL)
    load(which);
  return files[which];
}

GKeyFile *kiln_preferences_edit(KilnPreferenceFile which)
{
  if (!is_unstored[which])
    load(which);
  return files[which];
}

/* Failing to remember is no reason to trouble the user. */
void kiln_preferences_store(KilnPreferenceFile which)
{
  g_autofree char *filename = dup_filename(which), *folder = g_path_get_dirname(filename);
  g_key_file_set_integer(files[which], "Kiln", "format", FORMAT);
  g_mkdir_with_parents(folder, 0700);
  is_unstored[which] = !g_key_file_save_to_file(files[which], filename, NULL);
}

double kiln_preferences_get_number(KilnPreferenceFile which, const char *group, const char *key,
                                   double fallback)
{
  g_autoptr(GError) error = NULL;
  double number = g_key_file_get_double(kiln_preferences_get(which), group, key, &error);
  return error == NULL && isfinite(number) ? number : fallback;
}

double kiln_preference_get(const KilnPreference *preference)
{
  double value = kiln_preferences_get_number(KILN_CHOICES, PREFERENCES, preference->key, preference->initial);
  return CLAMP(value, preference->least, preference->most);
}

void kiln_preference_set(const KilnPreference *preference, double value)
{
  g_key_file_set_double(kiln_preferences_edit(KILN_CHOICES), PREFERENCES, preference->key, value);
  kiln_preferences_store(KILN_CHOICES);
}

gboolean kiln_preferences_load_quality(KilnQuality *quality, KilnEffects *switched)
{
  GKeyFile *file = kiln_preferences_get(KILN_CHOICES);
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

void kiln_preferences_store_quality(KilnQuality quality, KilnEffects switched)
{
  GKeyFile *file = kiln_preferences_edit(KILN_CHOICES);
  g_key_file_set_string(file, VIEW, "quality", kiln_quality_names[quality]);
  g_key_file_remove_group(file, EFFECTS, NULL);
  KilnEffects effects = kiln_effects_for_quality(quality) ^ switched;
  for (int i = 0; i < KILN_N_EFFECTS; i++)
    if ((switched >> i) & 1)
      g_key_file_set_boolean(file, EFFECTS, kiln_effect_infos[i].name, ((effects >> i) & 1) != 0);
  kiln_preferences_store(KILN_CHOICES);
}
