/* Chooses the files that go into the mod, and what becomes of each. */
#include "editor/pyromod/pyromod.h"

#include "editor/mods/games.h"
#include "editor/project/manifest.h"

#include "editor/assets/kinds.h"
#include "editor/pyromod/conversion.h"

/* Files that only the editor reads, that stand in for others, or that come with their map. */
#define UNMENTIONED                                                                                          \
  "^(sources|editor|plugins|simulation/prefabs)/|^mod\\.json$|\\.(pot|kiln)$|^maps/.*\\.terrain/[^/]*$"
#define FOR_KILN_ALONE "^(simulation/(system|layers)|gui/input|art/stamps|art/textures/grading)/|\\.kbake$"

typedef void (*Converter)(KilnPyromod *mod, const char *path);

gboolean kiln_pyromod_is_possible(KilnVfs *vfs, GError **error)
{
  return (kiln_vfs_is_pyrogenesis(vfs) && kiln_vfs_count_mods(vfs) > 1) ||
         kiln_fail(error, NULL, 0,
                   _("only a mod of 0 A.D. can be exported for 0 A.D.; start one with New Mod"));
}

/* The game installs a mod in a folder of its name, and has folders of some names itself. */
static char *dup_name_in_game(KilnVfs *vfs)
{
  const char *own = kiln_vfs_get_top(vfs)->name;
  gboolean is_plain = g_regex_match_simple("^[A-Za-z0-9_-]+\\z", own, 0, 0);
  g_autofree char *name = is_plain ? g_strdup(own) : kiln_0ad_dup_plain_name(own);
  gboolean is_taken = g_strv_contains((const char *const[]){"mod", "public", "user", NULL}, name);
  return g_strconcat(name, is_taken ? "_mod" : "", NULL);
}

static gboolean is_met_within(KilnVfs *vfs, const char *dependency)
{
  g_autofree char *name = g_strndup(dependency, strcspn(dependency, "<=> "));
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++)
    if (kiln_pyromod_includes(vfs, i) && g_str_equal(kiln_vfs_get_mod(vfs, i)->name, name))
      return TRUE;
  return FALSE;
}

static JsonArray *list_dependencies(KilnVfs *vfs)
{
  JsonArray *dependencies = json_array_new();
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++) {
    JsonArray *own = kiln_json_get_array(kiln_vfs_get_mod(vfs, i)->manifest, "dependencies");
    for (guint n = 0; kiln_pyromod_includes(vfs, i) && own != NULL && n < json_array_get_length(own); n++) {
      const char *dependency = json_array_get_string_element(own, n);
      if (!is_met_within(vfs, dependency) && g_hash_table_add(listed, (gpointer)dependency))
        json_array_add_string_element(dependencies, dependency);
    }
  }
  return dependencies;
}

/* The game's mod page ignores a mod that lacks any of these keys. */
static void add_manifest(KilnPyromod *mod)
{
  const KilnMod *top = kiln_vfs_get_top(mod->vfs);
  g_autofree char *name = dup_name_in_game(mod->vfs);
  if (!g_str_equal(name, top->name))
    kiln_pyromod_list(mod, kiln_whole_file(KILN_MANIFEST),
                      _("0 A.D. does not take the name “%s”, so there the mod is called “%s”"), top->name,
                      name);

  g_autoptr(JsonObject) manifest = json_object_new();
  json_object_set_string_member(manifest, "name", name);
  json_object_set_string_member(manifest, "version", top->version);
  json_object_set_string_member(manifest, "label", top->label);
  json_object_set_string_member(manifest, "description",
                                kiln_json_get_string(top->manifest, "description", ""));
  json_object_set_array_member(manifest, "dependencies", list_dependencies(mod->vfs));

  g_autoptr(GList) keys = json_object_get_members(top->manifest);
  for (GList *key = keys; key != NULL; key = key->next)
    if (!json_object_has_member(manifest, key->data) && !g_str_equal(key->data, "kiln"))
      json_object_set_member(manifest, key->data, json_object_dup_member(top->manifest, key->data));

  char *text = kiln_json_format(manifest);
  kiln_pyromod_take(mod, KILN_MANIFEST, g_bytes_new_take(text, strlen(text)));
}

static void copy(KilnPyromod *mod, const char *path)
{
  kiln_pyromod_take(mod, path, kiln_pyromod_read(mod, path));
}

static void add_sound_group(KilnPyromod *mod, const char *path)
{
  g_autoptr(KilnXml) xml = kiln_pyromod_load(mod, path);
  if (xml == NULL)
    return;
  KilnNode node = kiln_xml_child(xml, kiln_xml_root(xml), "Path");
  g_autofree char *folder = kiln_path_normalise_foreign(kiln_xml_text(xml, node));
  if (!g_str_equal(folder, kiln_xml_text(xml, node)))
    kiln_xml_set_text(xml, node, folder);
  kiln_pyromod_take(mod, path, kiln_xml_serialise(xml));
}

static void leave_out(KilnPyromod *mod, const char *path)
{
  kiln_pyromod_list(mod, kiln_whole_file(path),
                    _("0 A.D. does not read this kind of file, so it is left out"));
}

static void leave_out_script(KilnPyromod *mod, const char *path)
{
  kiln_pyromod_list(mod, kiln_whole_file(path), _("0 A.D. does not run Lua, so this script is left out"));
}

/* The game looks only for LANGUAGE.ANYTHING.po. */
static void add_translation(KilnPyromod *mod, const char *path)
{
  g_autofree char *stem = kiln_path_dup_without_extension(path);
  g_autofree char *name = dup_name_in_game(mod->vfs), *named = g_strdup_printf("%s.%s.po", stem, name);
  gboolean has_second_part = strchr(kiln_path_get_name(stem), '.') != NULL;
  kiln_pyromod_take(mod, has_second_part ? path : named, kiln_pyromod_read(mod, path));
}

static void add_patch(KilnPyromod *mod, const char *path)
{
  g_autofree char *patched = kiln_template_dup_patched_path(path);
  if (patched != NULL && kiln_vfs_exists(mod->vfs, patched))
    kiln_pyromod_add_template(mod, patched);
  else
    kiln_pyromod_list(mod, kiln_whole_file(path), _("this patch changes no template, so it is left out"));
}

/* In the order in which they run. */
static const struct {
  KilnFileKind kind;
  Converter convert;
} converters[] = {
    {KILN_FILE_MESH, kiln_pyromod_add_mesh},
    {KILN_FILE_CLIP, kiln_pyromod_add_clip},
    {KILN_FILE_TEXTURE, kiln_pyromod_add_texture},
    {KILN_FILE_ACTOR, kiln_pyromod_add_actor},
    {KILN_FILE_VARIANT, kiln_pyromod_add_actor},
    {KILN_FILE_GROUND, kiln_pyromod_add_ground},
    {KILN_FILE_MATERIAL, kiln_pyromod_add_material},
    {KILN_FILE_PARTICLES, kiln_pyromod_add_particles},
    {KILN_FILE_SOUND_GROUP, add_sound_group},
    {KILN_FILE_TEMPLATE, kiln_pyromod_add_template},
    {KILN_FILE_MAP, kiln_pyromod_add_map},
    {KILN_FILE_TRANSLATION, add_translation},
    {KILN_FILE_SCRIPT, leave_out_script},
    {KILN_FILE_SPRITE, leave_out},
    {KILN_FILE_TILE_SET, leave_out},
    {KILN_FILE_VIDEO, leave_out},
    {KILN_FILE_FONT, leave_out},
    {KILN_FILE_DIALOGUE, leave_out},
    {KILN_FILE_PAGE, leave_out},
    {KILN_FILE_STYLES, leave_out},
    {KILN_FILE_SHADER, leave_out},
};

/* Files that no converter takes come last, so that an old .pmp does not stand in for a converted terrain. */
static guint find_converter(const char *path)
{
  KilnFileKind kind = kiln_file_get_kind(path);
  guint index = 0;
  while (index < G_N_ELEMENTS(converters) && converters[index].kind != kind)
    index++;
  return index;
}

static int compare_paths(gconstpointer first, gconstpointer second)
{
  int order = (int)find_converter(*(char *const *)first) - (int)find_converter(*(char *const *)second);
  return order != 0 ? order : kiln_compare_strings(first, second);
}

/* The game would prefer it to the XML, which may have changed since. */
static gboolean is_parsed_copy(KilnVfs *vfs, const char *path)
{
  const char *suffix = ".cached.xmb";
  g_autofree char *source =
      g_str_has_suffix(path, suffix) ? g_strndup(path, strlen(path) - strlen(suffix)) : NULL;
  return source != NULL && kiln_vfs_find(vfs, source) >= kiln_vfs_find(vfs, path);
}

/* A map that the mod has only cut holes in has nothing to convert, but has something to list. */
static void add_map_of_page(GPtrArray *paths, KilnVfs *vfs, const char *page)
{
  g_autofree char *folder = g_path_get_dirname(page), *stem = kiln_path_dup_without_extension(folder);
  g_autofree char *map = g_strconcat(stem, ".xml", NULL);
  if (kiln_vfs_exists(vfs, map) && !kiln_pyromod_includes(vfs, kiln_vfs_find(vfs, map)))
    g_ptr_array_add(paths, g_steal_pointer(&map));
}

static GPtrArray *list_files(KilnVfs *vfs)
{
  g_autoptr(GRegex) unmentioned = g_regex_new(UNMENTIONED, 0, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++) {
    g_autoptr(GPtrArray) own = kiln_pyromod_includes(vfs, i) ? kiln_mod_list(kiln_vfs_get_mod(vfs, i)) : NULL;
    for (guint n = 0; own != NULL && n < own->len; n++) {
      const char *path = own->pdata[n];
      if (kiln_vfs_find(vfs, path) != (int)i && !g_str_has_suffix(path, ".DELETED"))
        continue;
      if (strstr(path, ".terrain/holes-") != NULL)
        add_map_of_page(paths, vfs, path);
      if (!g_regex_match(unmentioned, path, 0, NULL) && !is_parsed_copy(vfs, path))
        g_ptr_array_add(paths, g_strdup(path));
    }
  }
  g_ptr_array_sort(paths, compare_paths);
  return paths;
}

static void add_file(KilnPyromod *mod, const char *path)
{
  guint converter = find_converter(path);
  if (g_str_has_suffix(path, ".DELETED"))
    kiln_pyromod_take(mod, path, g_bytes_new_static("\n", 1));
  else if (g_regex_match_simple(FOR_KILN_ALONE, path, 0, 0))
    leave_out(mod, path);
  else if (g_str_has_prefix(path, KILN_PATCH_FOLDER))
    add_patch(mod, path);
  else if (converter < G_N_ELEMENTS(converters))
    converters[converter].convert(mod, path);
  else
    copy(mod, path);
}

gboolean kiln_export_pyromod(const KilnExportDesc *desc, GError **error)
{
  g_autoptr(KilnZipWriter) zip = kiln_zip_writer_new(desc->output, error);
  if (zip == NULL)
    return FALSE;

  /* The checks have told of whatever is wrong with a template. */
  g_autoptr(KilnProblems) known = kiln_problems_new();
  g_autoptr(KilnTemplates) templates = kiln_templates_new(desc->vfs, known);
  g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) models = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GHashTable) grammars =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)kiln_xml_free);
  g_autoptr(GHashTable) for_the_ground = g_hash_table_new(NULL, NULL);
  g_autoptr(KilnScanner) scanner = kiln_scanner_new(desc->vfs);
  KilnPyromod mod = {.vfs = desc->vfs,
                     .scanner = scanner,
                     .problems = desc->problems,
                     .templates = templates,
                     .zip = zip,
                     .written = written,
                     .models = models,
                     .grammars = grammars,
                     .for_the_ground = for_the_ground};

  add_manifest(&mod);
  g_autoptr(GPtrArray) paths = list_files(desc->vfs);
  for (guint i = 0; i < paths->len && mod.error == NULL; i++)
    if (kiln_export_advance(desc, i, paths->len, &mod.error))
      add_file(&mod, paths->pdata[i]);
  g_clear_pointer(&mod.components, g_hash_table_unref);

  if (mod.error == NULL)
    return kiln_zip_writer_finish(zip, error);
  g_propagate_error(error, mod.error);
  return FALSE;
}
