#include "editor/project/looks.h"

#include "editor/document/environment-edit.h"
#include "shared/xml/xml-edit.h"

GPtrArray *kiln_looks_list(KilnVfs *vfs)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_LOOK_FOLDER, ".xml");
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add(names,
                    kiln_path_dup_without_extension((char *)paths->pdata[i] + strlen(KILN_LOOK_FOLDER)));
  return names;
}

char *kiln_look_dup_label(const char *name)
{
  char *label = g_strdelimit(kiln_path_is_map(name) ? kiln_path_dup_stem(name) : g_strdup(name), "_", ' ');
  for (char *letter = label; *letter != '\0'; letter++)
    if (letter == label || letter[-1] == ' ')
      *letter = g_ascii_toupper(*letter);
  return label;
}

static char *dup_path(const char *name)
{
  return g_strconcat(KILN_LOOK_FOLDER, name, ".xml", NULL);
}

static KilnXml *load_file(KilnVfs *vfs, const char *name, GError **error)
{
  g_autofree char *path = dup_path(name);
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, "Look", error);
  return xml != NULL && kiln_xml_expect_version(xml, "kiln", KILN_LOOK_FORMAT, error) ? g_steal_pointer(&xml)
                                                                                      : NULL;
}

gboolean kiln_look_load(KilnProject *project, const char *name, KilnEnvironment *look, GError **error)
{
  const KilnDocument *open = kiln_path_is_map(name) ? kiln_project_find_document(project, name) : NULL;
  g_autoptr(KilnXml) loaded = NULL;
  if (open == NULL)
    loaded = kiln_path_is_map(name) ? kiln_map_load(project->vfs, name, error)
                                    : load_file(project->vfs, name, error);
  const KilnXml *xml = open != NULL ? open->xml : loaded;
  if (xml == NULL)
    return FALSE;
  *look = kiln_environment_default();
  kiln_environment_read_settings(look, xml, NULL);
  return TRUE;
}

void kiln_map_write_look(KilnTransaction *transaction, KilnDocument *map, const KilnEnvironment *look)
{
  KilnEnvironment current = kiln_environment_default();
  kiln_environment_read_settings(&current, map->xml, NULL);
  for (const KilnSetting *setting = kiln_settings; setting < kiln_settings + KILN_N_SETTINGS; setting++) {
    /* Writing a part of the sea or the clock would switch the whole on. */
    gboolean is_of_sea = g_str_has_prefix(setting->element, "Water/");
    gboolean is_of_clock = g_str_equal(setting->element, "Day") && setting->attribute != NULL;
    if (setting->is_simulated || (is_of_sea && !(current.has_water && look->has_water)) ||
        (is_of_clock && !look->day.has_clock))
      continue;
    kiln_map_write_setting(transaction, map, setting, kiln_setting_get(setting, look));
  }
}

static GBytes *encode(const char *path, const KilnDocument *map, GError **error)
{
  g_autofree char *empty = g_strdup_printf(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Look kiln=\"%d\">\n</Look>\n", KILN_LOOK_FORMAT);
  g_autoptr(GBytes) bytes = g_bytes_new(empty, strlen(empty));
  g_autoptr(KilnXml) xml = kiln_xml_parse(path, bytes, error);
  if (xml == NULL)
    return NULL;

  KilnNode environment = kiln_xml_child(map->xml, kiln_xml_root(map->xml), "Environment");
  g_autofree char *source = environment != 0 ? kiln_xml_dup_source(map->xml, environment) : NULL;
  if (source != NULL && kiln_xml_insert(xml, kiln_xml_root(xml), 0, source, error) == 0)
    return NULL;
  return kiln_xml_serialise(xml);
}

gboolean kiln_look_save(KilnProject *project, const KilnDocument *map, const char *name, GError **error)
{
  g_autofree char *path = dup_path(name), *label = kiln_look_dup_label(name);
  GBytes *bytes = encode(path, map, error);
  if (bytes == NULL)
    return FALSE;
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(path), bytes);
  g_autofree char *step = g_strdup_printf(_("Save Look %s"), label);
  return kiln_project_write_files(project, step, files, error);
}

void kiln_looks_check(KilnVfs *vfs, KilnProblems *problems)
{
  g_autoptr(GPtrArray) names = kiln_looks_list(vfs);
  for (guint i = 0; i < names->len; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(KilnXml) xml = load_file(vfs, names->pdata[i], &error);
    if (xml != NULL)
      kiln_map_read_environment(vfs, xml, problems);
    else
      kiln_problems_add_error(problems, error, (KilnOrigin){0});
  }
}
