#include "editor/export/kit.h"

#include "editor/export/export.h"
#include "editor/project/installation.h"

#define KIT_DESCRIPTION "kit.json"
#define KIT_FORMAT 1

static JsonObject *read_description(const char *folder, GError **error)
{
  g_autofree char *filename = g_build_filename(folder, KIT_DESCRIPTION, NULL);
  return kiln_json_read_object(filename, error);
}

/* A player of another version might not read what this editor writes. */
static gboolean check_version(const char *folder, const char *target, GError **error)
{
  g_autoptr(JsonObject) description = read_description(folder, error);
  if (description == NULL)
    return FALSE;
  const char *version = kiln_json_get_string(description, "kiln", "?");
  if (kiln_json_get_number(description, "format", 0) == KIT_FORMAT && g_str_equal(version, KILN_VERSION))
    return TRUE;
  return kiln_fail(error, folder, 0,
                   _("this kit is for Kiln %s, not %s; build it again with “./dev kit %s” in Kiln's source"),
                   version, KILN_VERSION, target);
}

char *kiln_kit_find(const char *target, GError **error)
{
  const char *chosen = g_getenv("KILN_KITS");
  g_autofree char *installed = kiln_installation_dup_built("kits");
  g_autofree char *own = chosen != NULL
                             ? g_build_filename(chosen, target, NULL)
                             : g_build_filename(g_get_user_data_dir(), "kiln", "kits", target, NULL);
  g_autofree char *system_wide = chosen == NULL ? g_build_filename(installed, target, NULL) : NULL;
  const char *folder = g_file_test(own, G_FILE_TEST_IS_DIR) ? own : system_wide;
  if (folder != NULL && g_file_test(folder, G_FILE_TEST_IS_DIR))
    return check_version(folder, target, error) ? g_strdup(folder) : NULL;

  g_set_error(error, KILN_EXPORT_ERROR, KILN_EXPORT_ERROR_NO_KIT,
              _("this needs a kit, which is the player built for that system. Run “./dev kit %s” in Kiln's "
                "source, or copy a kit from another machine to %s"),
              target, own);
  return NULL;
}

GBytes *kiln_kit_gather(const char *folder, KilnBundle *bundle, GError **error)
{
  g_autoptr(JsonObject) description = read_description(folder, error);
  if (description == NULL || !kiln_bundle_add_folder(bundle, "", folder, error))
    return NULL;

  g_bytes_unref(kiln_bundle_steal(bundle, KIT_DESCRIPTION));
  GBytes *player = kiln_bundle_steal(bundle, kiln_json_get_string(description, "player", ""));
  if (player == NULL)
    kiln_fail(error, folder, 0, _("this kit lacks its player"));
  return player;
}
