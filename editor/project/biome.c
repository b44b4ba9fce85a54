#include "editor/project/biome.h"

#include "shared/formats/environment.h"
#include "shared/formats/terrain-type.h"
#include "shared/schema/templates.h"
#include "shared/xml/xml-range.h"

#include <math.h>

#define GROUND_FOLDER "art/terrains/"

/* How 0 A.D. names the folders that hold a whole landscape. */
#define LANDSCAPE_PREFIX "biome-"

static const KilnBiomeLayer everywhere = {
    .density = 20, .patches = NAN, .patch_size = 24, .steeper = NAN, .below = NAN, .above = NAN};

static KilnBiome *biome_new(const char *name)
{
  KilnBiome *biome = g_new(KilnBiome, 1);
  *biome = (KilnBiome){.name = g_strdup(name),
                       .order = 100,
                       .hills = 3,
                       .hill_size = 56,
                       .layers = g_array_new(FALSE, FALSE, sizeof(KilnBiomeLayer)),
                       .plants = g_array_new(FALSE, FALSE, sizeof(KilnBiomeLayer))};
  return biome;
}

void kiln_biome_free(KilnBiome *biome)
{
  if (biome == NULL)
    return;
  g_free(biome->name);
  g_free(biome->label);
  g_free(biome->help);
  g_free(biome->environment);
  g_array_unref(biome->layers);
  g_array_unref(biome->plants);
  g_free(biome);
}

static gboolean add_layer(const KilnXml *xml, KilnNode node, const char *type, GArray *layers, GError **error)
{
  KilnBiomeLayer layer = everywhere;
  layer.type = g_intern_string(type);
  if (!kiln_xml_read_in_range(xml, node, "density", 0.01, 1e4, &layer.density, error) ||
      !kiln_xml_read_in_range(xml, node, "patches", 0, 1, &layer.patches, error) ||
      !kiln_xml_read_in_range(xml, node, "size", 1, 1e4, &layer.patch_size, error) ||
      !kiln_xml_read_in_range(xml, node, "steeper", 0, 90, &layer.steeper, error) ||
      !kiln_xml_read_in_range(xml, node, "below", -1e5, 1e5, &layer.below, error) ||
      !kiln_xml_read_in_range(xml, node, "above", 0, 1, &layer.above, error))
    return FALSE;
  g_array_append_val(layers, layer);
  return TRUE;
}

static gboolean read_layer(const KilnXml *xml, KilnNode node, GHashTable *types, KilnBiome *biome,
                           GError **error)
{
  KilnOrigin origin = kiln_xml_origin(xml, node);
  const char *type = kiln_xml_attribute(xml, node, "type");
  if (type == NULL || !g_hash_table_contains(types, type))
    return kiln_fail(error, origin.path, origin.line, _("no ground type “%s”"), type != NULL ? type : "");
  return add_layer(xml, node, type, biome->layers, error);
}

static gboolean read_plant(const KilnXml *xml, KilnNode node, KilnVfs *vfs, KilnBiome *biome, GError **error)
{
  KilnOrigin origin = kiln_xml_origin(xml, node);
  const char *name = kiln_xml_attribute(xml, node, "template");
  g_autofree char *path = g_strconcat(KILN_TEMPLATE_FOLDER, name != NULL ? name : "", ".xml", NULL);
  if (!kiln_vfs_exists(vfs, path))
    return kiln_fail(error, origin.path, origin.line, _("no template “%s”"), name != NULL ? name : "");
  return add_layer(xml, node, name, biome->plants, error);
}

static gboolean read_biome(KilnVfs *vfs, const KilnXml *xml, GHashTable *types, KilnBiome *biome,
                           GError **error)
{
  KilnNode root = kiln_xml_root(xml), relief = kiln_xml_child(xml, root, "Relief");
  KilnNode environment = kiln_xml_child(xml, root, "Environment");
  const char *label = kiln_xml_attribute(xml, root, "label");
  biome->label = g_strdup(label != NULL ? label : biome->name);
  biome->help = g_strdup(kiln_xml_text(xml, kiln_xml_child(xml, root, "Help")));
  biome->environment = environment != 0 ? kiln_xml_dup_source(xml, environment) : NULL;
  if (!kiln_xml_expect_version(xml, "kiln", KILN_BIOME_FORMAT, error) ||
      !kiln_xml_read_in_range(xml, root, "order", -1e6, 1e6, &biome->order, error) ||
      !kiln_xml_read_in_range(xml, relief, "hills", 0, 200, &biome->hills, error) ||
      !kiln_xml_read_in_range(xml, relief, "size", 1, 1e4, &biome->hill_size, error) ||
      !kiln_xml_read_in_range(xml, relief, "coast", 0, 200, &biome->coast, error))
    return FALSE;

  KILN_XML_FOREACH (node, xml, root)
    if ((kiln_xml_is(xml, node, "Layer") && !read_layer(xml, node, types, biome, error)) ||
        (kiln_xml_is(xml, node, "Plant") && !read_plant(xml, node, vfs, biome, error)))
      return FALSE;
  KilnOrigin origin = kiln_xml_origin(xml, root);
  return biome->layers->len > 0 ||
         kiln_fail(error, origin.path, origin.line, _("a biome needs at least one <Layer>"));
}

/* The flaws of its environment go in `problems`, unless that is NULL. */
static KilnBiome *load_file(KilnVfs *vfs, const char *path, GHashTable *types, KilnProblems *problems,
                            GError **error)
{
  g_autofree char *name = kiln_path_dup_without_extension(path + strlen(KILN_BIOME_FOLDER));
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, "Biome", error);
  g_autoptr(KilnBiome) biome = biome_new(name);
  if (xml == NULL || !read_biome(vfs, xml, types, biome, error))
    return NULL;
  if (problems != NULL)
    kiln_map_read_environment(vfs, xml, problems);
  return g_steal_pointer(&biome);
}

/* The shortest name with the earliest of `words` in it, since longer ones tend to be mixtures. */
static const char *find_type(const GPtrArray *names, const char *const *words, const char *except)
{
  const char *found = NULL;
  for (; found == NULL && *words != NULL; words++) {
    for (guint i = 0; i < names->len; i++) {
      const char *name = names->pdata[i];
      if (name != except && strstr(name, *words) != NULL && (found == NULL || strlen(name) < strlen(found)))
        found = name;
    }
  }
  return found;
}

/* Nothing but the names of the ground types says what they are for, and nothing says which go together. */
static KilnBiome *infer_from_folder(const char *folder, const GPtrArray *names)
{
  static const char *const open_ground[] = {"grass", "snow", "sand", "dirt", "", NULL};
  static const char *const steep_ground[] = {"cliff", "rock", NULL};
  KilnBiome *biome = biome_new(*folder != '\0' ? folder : "ground");
  gboolean is_landscape = g_str_has_prefix(folder, LANDSCAPE_PREFIX);
  biome->order = is_landscape ? !g_str_has_suffix(folder, "temperate") : 2;
  biome->label =
      g_strdelimit(g_strdup(biome->name + (is_landscape ? strlen(LANDSCAPE_PREFIX) : 0)), "-_", ' ');
  biome->label[0] = g_ascii_toupper(biome->label[0]);
  biome->help = g_strdup_printf(_("Ground from %s%s"), GROUND_FOLDER, folder);

  KilnBiomeLayer layers[] = {everywhere, everywhere};
  layers[0].type = find_type(names, open_ground, NULL);
  layers[1].type = find_type(names, steep_ground, layers[0].type);
  layers[1].steeper = 35;
  for (gsize i = 0; i < G_N_ELEMENTS(layers); i++)
    if (layers[i].type != NULL)
      g_array_append_val(biome->layers, layers[i]);
  return biome;
}

static void infer_from_folders(KilnVfs *vfs, GHashTable *types, GPtrArray *biomes)
{
  g_autoptr(GHashTable) folders =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, GROUND_FOLDER, ".xml");
  for (guint i = 0; i < paths->len; i++) {
    const char *path = (const char *)paths->pdata[i] + strlen(GROUND_FOLDER), *slash = strchr(path, '/');
    g_autofree char *name = kiln_path_dup_stem(path);
    g_autofree char *folder = g_strndup(path, slash != NULL ? slash - path : 0);
    if (!g_hash_table_contains(types, name))
      continue;
    if (!g_hash_table_contains(folders, folder))
      g_hash_table_insert(folders, g_strdup(folder), g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(folders, folder), (gpointer)g_intern_string(name));
  }

  GHashTableIter iter;
  gpointer folder, names;
  g_hash_table_iter_init(&iter, folders);
  while (g_hash_table_iter_next(&iter, &folder, &names))
    g_ptr_array_add(biomes, infer_from_folder(folder, names));
}

static int compare_biomes(gconstpointer first_item, gconstpointer second_item)
{
  const KilnBiome *first = *(KilnBiome *const *)first_item, *second = *(KilnBiome *const *)second_item;
  if (first->order != second->order)
    return first->order < second->order ? -1 : 1;
  return strcmp(first->name, second->name);
}

GPtrArray *kiln_biomes_load(KilnVfs *vfs, KilnProblems *problems)
{
  GPtrArray *biomes = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_biome_free);
  g_autoptr(GHashTable) types = kiln_terrain_types_index(vfs);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_BIOME_FOLDER, ".xml");
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GError) error = NULL;
    KilnBiome *biome = load_file(vfs, paths->pdata[i], types, problems, &error);
    if (biome != NULL)
      g_ptr_array_add(biomes, biome);
    else
      kiln_problems_add_error(problems, error, (KilnOrigin){g_intern_string(paths->pdata[i])});
  }
  if (biomes->len == 0 || kiln_vfs_is_pyrogenesis(vfs))
    infer_from_folders(vfs, types, biomes);
  g_ptr_array_sort(biomes, compare_biomes);
  return biomes;
}

KilnBiome *kiln_biome_load(KilnVfs *vfs, const char *name, GError **error)
{
  gboolean takes_any = name == NULL || *name == '\0';
  g_autofree char *path = takes_any ? NULL : g_strconcat(KILN_BIOME_FOLDER, name, ".xml", NULL);
  if (path != NULL && kiln_vfs_exists(vfs, path)) {
    g_autoptr(GHashTable) types = kiln_terrain_types_index(vfs);
    return load_file(vfs, path, types, NULL, error);
  }

  g_autoptr(KilnProblems) ignored = kiln_problems_new();
  g_autoptr(GPtrArray) biomes = kiln_biomes_load(vfs, ignored);
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < biomes->len; i++) {
    const KilnBiome *biome = biomes->pdata[i];
    if (takes_any || g_str_equal(biome->name, name))
      return g_ptr_array_steal_index(biomes, i);
    g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", biome->name);
  }
  if (biomes->len == 0)
    kiln_fail(error, NULL, 0, _("a map needs a ground type, and there is none under %s"), GROUND_FOLDER);
  else
    kiln_fail(error, NULL, 0, _("no biome “%s”; there are %s"), name, names->str);
  return NULL;
}
