#include "editor/entity/inference.h"

#include "shared/base/number.h"
#include "shared/schema/templates.h"

#include <math.h>

static const char *const channels[] = {"@r", "@g", "@b"};

/* Where 0 A.D.'s components look for the files that they name, the likeliest first. */
static const char *const file_folders[] = {
    "art/actors/",      "audio/",        "art/textures/ui/session/portraits/", "art/textures/selection/",
    "art/textures/ui/", "art/textures/", "art/textures/ui/session/icons/",     "",
};

static const char *find_folder(KilnVfs *vfs, const char *name)
{
  if (strchr(kiln_path_get_name(name), '.') == NULL)
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(file_folders); i++) {
    g_autofree char *path = g_strconcat(file_folders[i], name, NULL);
    g_autofree char *converted = kiln_vfs_dup_converted_path(vfs, path, ".dds");
    if (converted != NULL && kiln_vfs_exists(vfs, converted))
      return file_folders[i];
  }
  return NULL;
}

static gboolean names_template(KilnVfs *vfs, const char *name)
{
  g_autofree char *path = g_strconcat(KILN_TEMPLATE_FOLDER, name, ".xml", NULL);
  return strchr(name, '/') != NULL && kiln_vfs_exists(vfs, path);
}

KilnField kiln_infer_field(KilnVfs *vfs, const char *key, const KilnParam *param)
{
  if (g_str_equal(kiln_param_get(param, "@datatype", ""), "tokens"))
    return (KilnField){.key = key, .type = KILN_FIELD_WORDS};
  const char *text = param != NULL ? param->value : "";
  KilnField field = kiln_field_infer(key, text);
  if (field.type != KILN_FIELD_TEXT || *text == '\0' || strpbrk(text, " \n") != NULL)
    return field;

  field.folder = find_folder(vfs, text);
  if (field.folder != NULL)
    field.type = KILN_FIELD_FILE;
  else if (names_template(vfs, text))
    field.subject = KILN_NAMES_TEMPLATE;
  return field;
}

gboolean kiln_is_colour(const KilnParam *param)
{
  double number;
  for (gsize i = 0; i < G_N_ELEMENTS(channels); i++)
    if (!kiln_number_parse(kiln_param_get(param, channels[i], ""), &number))
      return FALSE;
  return kiln_param_count(param) == G_N_ELEMENTS(channels);
}

double kiln_infer_colour_scale(KilnVfs *vfs, const KilnParam *colour)
{
  double highest = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(channels); i++) {
    double number = 0;
    kiln_number_parse(kiln_param_get(colour, channels[i], "0"), &number);
    if (number != floor(number))
      return 1;
    highest = fmax(highest, number);
  }
  return highest > 1 || kiln_vfs_is_pyrogenesis(vfs) ? 255 : 1;
}

gboolean kiln_is_group(const KilnParam *param)
{
  return kiln_param_count(param) > (kiln_param_find(param, "@datatype") != NULL ? 1U : 0U);
}
