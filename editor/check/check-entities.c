/* Checks scripts, templates, prefabs and maps. */
#include "editor/check/checker.h"

#include "editor/bake/bake.h"
#include "editor/project/scatter-set.h"
#include "editor/tools/wall-record.h"
#include "runtime/audio/names.h"
#include "runtime/mapgen/mapgen.h"
#include "runtime/script/lint.h"
#include "runtime/water/waters.h"
#include "shared/formats/prefab.h"

static void check_named_file(KilnChecker *checker, KilnReference file)
{
  g_autoptr(GError) error = NULL;
  const char *bare_name = kiln_sound_get_bare_name(file.path);
  if (bare_name == NULL)
    kiln_check_file(checker, KILN_FILE_OTHER, file);
  else if (kiln_find_sound(checker->vfs, bare_name, &error) == NULL)
    kiln_problems_add_error(checker->problems, error, file.origin);
}

/* Follows every field that names a file. `referrer` stands in where a value has no place of its own. */
static void check_values(KilnChecker *checker, const KilnParam *values, KilnOrigin referrer)
{
  kiln_world_check_values(checker->world, values);
  for (guint i = 0; i < kiln_param_count(values); i++) {
    const KilnParam *component = values->children->pdata[i];
    const KilnDescription *description = kiln_world_find_description(checker->world, component->name);
    for (guint n = 0; description != NULL && n < description->n_fields; n++) {
      if (description->fields[n].type != KILN_FIELD_FILE)
        continue;
      KilnReference file = kiln_field_read(&description->fields[n], component, NULL).file;
      if (file.origin.path == NULL)
        file.origin = component->origin.path != NULL ? component->origin : referrer;
      if (file.path != NULL && strchr(file.path, '{') == NULL)
        check_named_file(checker, file);
    }
  }
}

void kiln_check_template(KilnChecker *checker, const char *path)
{
  g_autofree char *name = kiln_template_dup_name(path);
  KilnOrigin origin = {g_intern_string(path), 0};
  check_values(checker, kiln_templates_get(kiln_world_get_templates(checker->world), name, origin), origin);
}

void kiln_check_prefab(KilnChecker *checker, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *name = kiln_prefab_dup_name(path);
  g_autoptr(KilnXml) prefab = kiln_prefab_load(checker->vfs, name, &error);
  if (prefab == NULL) {
    kiln_problems_add_error(checker->problems, error, (KilnOrigin){0});
    return;
  }
  KILN_XML_FOREACH (node, prefab, kiln_xml_root(prefab)) {
    KilnPlacement member = kiln_map_read_placement(prefab, node, NULL);
    member.id = 1;
    kiln_world_spawn(checker->world, prefab, &member);
    check_values(checker, kiln_world_get_values(checker->world, member.id), member.template_origin);
    kiln_world_destroy(checker->world, member.id);
  }
}

static void check_tile_layers(KilnChecker *checker, const KilnXml *map)
{
  g_autoptr(GPtrArray) layers = kiln_map_read_tile_layers(map, checker->problems);
  for (guint i = 0; i < layers->len; i++) {
    const KilnTileLayer *layer = layers->pdata[i];
    const KilnTileSet *set =
        kiln_flat_art_get_tile_set(kiln_actors_get_flat_art(checker->actors), layer->set);
    if (set != NULL)
      kiln_tile_layer_check(layer, set, checker->problems);
  }
}

/* The map's entities are in the world. */
static void check_waters(KilnChecker *checker, const KilnXml *map, const KilnTerrain *terrain)
{
  g_autoptr(GArray) sources = kiln_world_list_water_sources(checker->world);
  if (sources->len == 0 || terrain == NULL)
    return;
  KilnEnvironment environment = kiln_map_read_environment(checker->vfs, map, NULL);
  g_autoptr(KilnWaters) waters = kiln_waters_new(terrain, kiln_environment_get_sea_level(&environment));
  kiln_waters_set_sources(waters, sources);
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map)) {
    const char *fault = kiln_waters_find_fault(waters, kiln_map_read_id(map, node));
    if (fault != NULL)
      kiln_problems_add(checker->problems, KILN_SEVERITY_WARNING, kiln_xml_origin(map, node), "%s", fault);
  }
}

/* The editor keeps names apart, but a merge or a text editor does not. */
static void check_entity_names(const KilnXml *map, KilnProblems *problems)
{
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map)) {
    const char *name = kiln_xml_attribute(map, node, "name");
    if (name != NULL && *name != '\0' && !g_hash_table_add(names, (gpointer)name))
      kiln_problems_add(problems, KILN_SEVERITY_WARNING, kiln_xml_origin(map, node),
                        _("an earlier entity is also called “%s”, and the name finds only one"), name);
  }
}

static void check_entities(KilnChecker *checker, const KilnXml *map, const KilnTerrain *terrain)
{
  check_entity_names(map, checker->problems);
  kiln_world_spawn_map(checker->world, map);
  check_waters(checker, map, terrain);
  kiln_world_check_connections(checker->world);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map)) {
    KilnEntityId id = kiln_map_read_id(map, node);
    const KilnParam *values = kiln_world_get_values(checker->world, id);
    kiln_wall_check(map, node, checker->problems);
    if (g_hash_table_add(seen, (gpointer)values))
      check_values(checker, values, kiln_xml_origin(map, kiln_xml_child(map, node, "Template")));
  }
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map))
    kiln_world_destroy(checker->world, kiln_map_read_id(map, node));
}

static void check_environment(KilnChecker *checker, const KilnXml *map)
{
  KilnEnvironment environment = kiln_map_read_environment(checker->vfs, map, checker->problems);
  KilnReference sky = environment.sky;
  if (sky.path != NULL)
    kiln_check_file(checker, KILN_FILE_TEXTURE,
                    (KilnReference){kiln_path_intern(sky.path, "/top.dds"), sky.origin});
  if (environment.grading.table.path != NULL)
    kiln_check_colour_table(checker, environment.grading.table);
}

static void check_terrain(KilnChecker *checker, const KilnXml *map, const KilnTerrain *terrain)
{
  kiln_problems_add_all(checker->problems, terrain->flaws);
  for (guint i = 0; i < terrain->layers->len; i++) {
    const KilnLayer *layer = &g_array_index(terrain->layers, KilnLayer, i);
    if (!g_hash_table_contains(checker->terrain_types, layer->type))
      kiln_check_ground_type(checker, layer->type, layer->origin);
  }
  kiln_map_read_camera(map, terrain, checker->problems);
  kiln_bake_check(checker->vfs, kiln_xml_origin(map, 0).path, checker->problems);
}

void kiln_check_report_stray_page(KilnProblems *problems, const char *path)
{
  kiln_problems_add(problems, KILN_SEVERITY_WARNING, (KilnOrigin){g_intern_string(path), 0}, "%s",
                    _("belongs to no layer of a map, and is not shown"));
}

static void check_pages_are_used(KilnChecker *checker, const KilnTerrain *terrain, const char *map_path)
{
  g_autoptr(GPtrArray) used = kiln_map_terrain_list_files(terrain, map_path);
  g_autoptr(GHashTable) in_use = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < used->len; i++)
    g_hash_table_add(in_use, used->pdata[i]);

  g_autofree char *stem = kiln_path_dup_without_extension(map_path),
                  *folder = g_strconcat(stem, ".terrain/", NULL);
  g_autoptr(GPtrArray) pages = kiln_vfs_list(checker->vfs, folder, ".png");
  for (guint i = 0; i < pages->len; i++)
    if (!g_hash_table_contains(in_use, pages->pdata[i]) &&
        kiln_vfs_is_from_top(checker->vfs, pages->pdata[i]))
      kiln_check_report_stray_page(checker->problems, pages->pdata[i]);
}

void kiln_check_map(KilnChecker *checker, const char *path)
{
  GHashTable *unsaved = checker->scope->unsaved_maps;
  gboolean has_terrain = unsaved == NULL || !g_hash_table_contains(unsaved, g_intern_string(path));
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnXml) map = kiln_map_load(checker->vfs, path, &error);
  g_autoptr(KilnTerrain) terrain =
      map != NULL && has_terrain ? kiln_map_terrain_load(checker->vfs, map, &error) : NULL;
  if (error != NULL) {
    kiln_problems_add_error(checker->problems, error, (KilnOrigin){0});
    return;
  }

  kiln_map_check_sections(map, checker->problems);
  if (terrain != NULL) {
    check_terrain(checker, map, terrain);
    check_pages_are_used(checker, terrain, path);
  }
  check_environment(checker, map);
  g_ptr_array_unref(kiln_map_read_camera_paths(map, checker->problems));
  check_tile_layers(checker, map);
  check_entities(checker, map, terrain);
}

void kiln_check_scatter_set(KilnChecker *checker, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(KilnScatterItem));
  g_autoptr(KilnXml) set = kiln_scatter_set_load(checker->vfs, path, items, &error);
  if (set == NULL)
    kiln_problems_add_error(checker->problems, error, (KilnOrigin){0});
}

void kiln_check_scripts(KilnChecker *checker)
{
  kiln_scripts_lint(checker->vfs, checker->problems);
  g_autoptr(KilnParam) system = kiln_world_dup_system_values(checker->world);
  check_values(checker, system, (KilnOrigin){0});

  g_autoptr(GPtrArray) map_scripts = kiln_mapgen_list(checker->vfs);
  for (guint i = 0; i < map_scripts->len; i++) {
    g_autoptr(GError) error = NULL;
    if (!kiln_mapgen_describe(checker->vfs, map_scripts->pdata[i], NULL, NULL, &error))
      kiln_problems_add_error(checker->problems, error, (KilnOrigin){0});
  }
}
