#include "editor/project/check.h"

#include "editor/project/biome.h"
#include "editor/project/looks.h"
#include "editor/project/scatter-set.h"

#include "editor/bake/bake.h"
#include "runtime/mapgen/mapgen.h"
#include "runtime/script/lint.h"
#include "runtime/sim/world.h"
#include "runtime/water/waters.h"
#include "shared/formats/clip.h"
#include "shared/formats/colour-table.h"
#include "shared/formats/image.h"
#include "shared/formats/prefab.h"
#include "shared/formats/sound.h"
#include "shared/formats/terrain-type.h"
#include "shared/formats/variation.h"

typedef enum {
  MESH,
  CLIP,
  TEXTURE,
  SOUND,
  OTHER
} FileKind;

typedef struct {
  KilnVfs *vfs;
  KilnProblems *problems;
  gboolean is_deep;
  KilnWorld *world;
  KilnActors *actors;
  GHashTable *terrain_types;
  GHashTable *good_files; /* Interned paths. */

} Checker;

static void decode_file(KilnVfs *vfs, FileKind kind, const char *path, GError **error)
{
  int channels, rate;
  if (kind == MESH)
    kiln_mesh_free(kiln_mesh_load(vfs, path, error));
  else if (kind == CLIP)
    kiln_clip_free(kiln_clip_load(vfs, path, error));
  else if (kind == TEXTURE)
    kiln_image_free(kiln_image_load(vfs, path, error));
  else if (kind == SOUND)
    g_bytes_unref(kiln_sound_load(vfs, path, &channels, &rate, error));
  else
    g_bytes_unref(kiln_vfs_read(vfs, path, error));
}

static void check_file(Checker *checker, FileKind kind, KilnReference reference)
{
  if (reference.path == NULL || g_hash_table_contains(checker->good_files, reference.path))
    return;

  const char *converted_extensions[] = {
      [MESH] = ".pmd", [CLIP] = ".psa", [TEXTURE] = ".dds", [SOUND] = "", [OTHER] = ""};
  g_autofree char *stored_path =
      kiln_vfs_dup_converted_path(checker->vfs, reference.path, converted_extensions[kind]);
  int supplier = kiln_vfs_find(checker->vfs, stored_path);
  gboolean is_inherited = supplier >= 0 && supplier + 1 < (int)kiln_vfs_count_mods(checker->vfs);
  gboolean is_trusted =
      !checker->is_deep && is_inherited && kiln_vfs_get_mod(checker->vfs, supplier)->settings == NULL;

  g_autoptr(GError) error = NULL;
  if (!is_trusted)
    decode_file(checker->vfs, kind, reference.path, &error);
  if (error != NULL)
    kiln_problems_add_error(checker->problems, error, reference.origin);
  else
    g_hash_table_add(checker->good_files, (gpointer)reference.path);
}

static void check_animation(Checker *checker, const KilnActorAnimation *animation)
{
  check_file(checker, CLIP, animation->file);
  for (guint i = 0; i < animation->n_events; i++)
    check_file(checker, OTHER, animation->events[i].sound);
}

static void check_colour_table(Checker *checker, KilnReference file)
{
  g_autoptr(GError) error = NULL;
  kiln_colour_table_free(kiln_colour_table_load(checker->vfs, file.path, &error));
  if (error != NULL)
    kiln_problems_add_error(checker->problems, error, file.origin);
}

static void check_variant(Checker *checker, const KilnVariant *variant)
{
  check_file(checker, MESH, variant->mesh);
  kiln_flat_art_get_particles(kiln_actors_get_flat_art(checker->actors), variant->particles);
  kiln_flat_art_get_sprite(kiln_actors_get_flat_art(checker->actors), variant->sprite);
  for (guint i = 0; i < variant->textures->len; i++)
    check_file(checker, TEXTURE, g_array_index(variant->textures, KilnActorTexture, i).file);
  for (guint i = 0; i < variant->animations->len; i++)
    check_animation(checker, &g_array_index(variant->animations, KilnActorAnimation, i));
  for (guint i = 0; i < variant->props->len; i++)
    if (g_array_index(variant->props, KilnActorProp, i).actor.path != NULL)
      kiln_actors_get(checker->actors, g_array_index(variant->props, KilnActorProp, i).actor);
}

static void check_actor(Checker *checker, const char *path)
{
  KilnReference reference = {g_intern_string(path), {0}};
  const KilnActor *actor = kiln_actors_get(checker->actors, reference);
  for (guint i = 0; actor != NULL && i < actor->groups->len; i++) {
    const GPtrArray *group = actor->groups->pdata[i];
    for (guint n = 0; n < group->len; n++)
      check_variant(checker, group->pdata[n]);
  }

  /* Only following the props shows that an actor carries itself. */
  kiln_variation_free(
      kiln_variation_new(checker->actors, reference, 0, g_intern_static_string("idle"), checker->problems));
}

/* Follows every field that names a file. `referrer` stands in where a value has no place of its own. */
static void check_values(Checker *checker, const KilnParam *values, KilnOrigin referrer)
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
        check_file(checker, OTHER, file);
    }
  }
}

static void check_template(Checker *checker, const char *path)
{
  g_autofree char *name = kiln_template_dup_name(path);
  KilnOrigin origin = {g_intern_string(path), 0};
  check_values(checker, kiln_templates_get(kiln_world_get_templates(checker->world), name, origin), origin);
}

static void check_prefab(Checker *checker, const char *path)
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

static void check_ground_type(Checker *checker, const char *name, KilnOrigin referrer)
{
  KilnTerrainType type;
  g_autoptr(GError) error = NULL;
  if (!kiln_terrain_type_load(checker->vfs, checker->terrain_types, name, &type, checker->problems, &error)) {
    kiln_problems_add_error(checker->problems, error, referrer);
    return;
  }
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS; kind++)
    check_file(checker, TEXTURE, type.maps[kind]);
  check_file(checker, TEXTURE, type.grass.texture);
  kiln_actors_get_material(checker->actors, type.material);
}

static void check_ground_file(Checker *checker, const char *path)
{
  g_autofree char *name = kiln_path_dup_stem(path);
  if (g_hash_table_contains(checker->terrain_types, name))
    check_ground_type(checker, name, (KilnOrigin){0});
}

/* An inherited material matters only where something uses it. */
static void check_material(Checker *checker, const char *path)
{
  if (kiln_vfs_find(checker->vfs, path) + 1 == (int)kiln_vfs_count_mods(checker->vfs))
    kiln_actors_get_material(checker->actors, (KilnReference){g_intern_string(path)});
}

static void check_sound_group(Checker *checker, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnSoundGroup) group = kiln_sound_group_load(checker->vfs, path, checker->problems, &error);
  if (group == NULL)
    kiln_problems_add_error(checker->problems, error, (KilnOrigin){0});
  for (guint i = 0; group != NULL && i < group->sounds->len; i++)
    check_file(checker, SOUND, g_array_index(group->sounds, KilnReference, i));
}

static void check_sheet(Checker *checker, const KilnSheet *sheet)
{
  check_file(checker, TEXTURE, sheet->texture);
  gboolean is_cut = sheet->texture.path != NULL && kiln_sheet_count_frames(sheet) > 1;
  g_autoptr(KilnImage) image = is_cut ? kiln_image_load(checker->vfs, sheet->texture.path, NULL) : NULL;
  if (image != NULL &&
      (image->levels[0].width % sheet->columns != 0 || image->levels[0].height % sheet->rows != 0))
    kiln_problems_add(checker->problems, KILN_SEVERITY_ERROR, sheet->texture.origin,
                      _("a picture of %d × %d pixels does not divide into %d columns and %d rows"),
                      image->levels[0].width, image->levels[0].height, sheet->columns, sheet->rows);
}

static void check_particles(Checker *checker, const char *path)
{
  const KilnParticles *particles = kiln_flat_art_get_particles(kiln_actors_get_flat_art(checker->actors),
                                                               (KilnReference){g_intern_string(path)});
  if (particles != NULL)
    check_sheet(checker, &particles->sheet);
}

static void check_sprite(Checker *checker, const char *path)
{
  const KilnSprite *sprite = kiln_flat_art_get_sprite(kiln_actors_get_flat_art(checker->actors),
                                                      (KilnReference){g_intern_string(path)});
  if (sprite == NULL)
    return;
  check_sheet(checker, &sprite->sheet);
  check_sheet(checker, &sprite->mask);
}

static void check_tile_set(Checker *checker, const char *path)
{
  const KilnTileSet *set = kiln_flat_art_get_tile_set(kiln_actors_get_flat_art(checker->actors),
                                                      (KilnReference){g_intern_string(path)});
  if (set != NULL)
    check_sheet(checker, &set->sheet);
}

static void check_tile_layers(Checker *checker, const KilnXml *map)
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
static void check_waters(Checker *checker, const KilnXml *map, const KilnTerrain *terrain)
{
  g_autoptr(GArray) sources = kiln_world_list_water_sources(checker->world);
  if (sources->len == 0)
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

static void check_entities(Checker *checker, const KilnXml *map, const KilnTerrain *terrain)
{
  kiln_world_spawn_map(checker->world, map);
  check_waters(checker, map, terrain);
  kiln_world_check_connections(checker->world);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map)) {
    KilnEntityId id = kiln_map_read_id(map, node);
    const KilnParam *values = kiln_world_get_values(checker->world, id);
    if (g_hash_table_add(seen, (gpointer)values))
      check_values(checker, values, kiln_xml_origin(map, kiln_xml_child(map, node, "Template")));
  }
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map))
    kiln_world_destroy(checker->world, kiln_map_read_id(map, node));
}

static void check_environment(Checker *checker, const KilnXml *map)
{
  KilnEnvironment environment = kiln_map_read_environment(checker->vfs, map, checker->problems);
  KilnReference sky = environment.sky;
  if (sky.path != NULL)
    check_file(checker, TEXTURE, (KilnReference){kiln_path_intern(sky.path, "/top.dds"), sky.origin});
  if (environment.grading.table.path != NULL)
    check_colour_table(checker, environment.grading.table);
}

static void check_map(Checker *checker, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnXml) map = kiln_map_load(checker->vfs, path, &error);
  g_autoptr(KilnTerrain) terrain = map != NULL ? kiln_map_terrain_load(checker->vfs, map, &error) : NULL;
  if (terrain == NULL) {
    kiln_problems_add_error(checker->problems, error, (KilnOrigin){0});
    return;
  }

  kiln_problems_add_all(checker->problems, terrain->flaws);
  for (guint i = 0; i < terrain->layers->len; i++) {
    const KilnLayer *layer = &g_array_index(terrain->layers, KilnLayer, i);
    if (!g_hash_table_contains(checker->terrain_types, layer->type))
      check_ground_type(checker, layer->type, layer->origin);
  }
  check_environment(checker, map);
  kiln_map_read_camera(map, terrain, checker->problems);
  g_ptr_array_unref(kiln_map_read_camera_paths(map, checker->problems));
  check_tile_layers(checker, map);
  check_entities(checker, map, terrain);
  kiln_bake_check(checker->vfs, path, checker->problems);
}

static void check_scatter_set(Checker *checker, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(KilnScatterItem));
  g_autoptr(KilnXml) set = kiln_scatter_set_load(checker->vfs, path, items, &error);
  if (set == NULL)
    kiln_problems_add_error(checker->problems, error, (KilnOrigin){0});
}

static void check_scripts(Checker *checker)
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

void kiln_check(KilnVfs *vfs, gboolean is_deep, KilnProblems *problems, KilnProgress progress)
{
  static const struct {
    const char *folder;
    void (*check)(Checker *checker, const char *path);
  } kinds[] = {
      {KILN_TEMPLATE_FOLDER, check_template},
      {KILN_ACTOR_FOLDER, check_actor},
      {"art/terrains/", check_ground_file},
      {KILN_PARTICLES_FOLDER, check_particles},
      {KILN_SPRITE_FOLDER, check_sprite},
      {KILN_TILE_SET_FOLDER, check_tile_set},
      {"audio/", check_sound_group},
      {"maps/", check_map},
      {KILN_MATERIAL_FOLDER, check_material},
      {KILN_PREFAB_FOLDER, check_prefab},
      {KILN_SCATTER_FOLDER, check_scatter_set},
  };

  g_autoptr(KilnWorld) world = kiln_world_new(&(KilnWorldDesc){.vfs = vfs, .problems = problems});
  g_autoptr(KilnActors) actors = kiln_actors_new(vfs, problems);
  g_autoptr(GHashTable) terrain_types = kiln_terrain_types_index(vfs);
  g_autoptr(GHashTable) good_files = g_hash_table_new(NULL, NULL);
  Checker checker = {vfs, problems, is_deep, world, actors, terrain_types, good_files};

  const char *start_map = kiln_json_get_string(kiln_vfs_find_setting(vfs, "start_map"), "start_map", NULL);
  check_file(&checker, OTHER, (KilnReference){g_intern_string(start_map), {"mod.json", 0}});

  check_scripts(&checker);
  g_ptr_array_unref(kiln_biomes_load(vfs, problems));
  kiln_looks_check(vfs, problems);

  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "", ".xml");
  for (guint i = 0; i < paths->len; i++) {
    kiln_progress_report(progress, i, paths->len);
    for (gsize kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
      if (g_str_has_prefix(paths->pdata[i], kinds[kind].folder))
        kinds[kind].check(&checker, paths->pdata[i]);
  }
}
