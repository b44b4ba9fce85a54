#include "shared/formats/terrain-type.h"

#include "shared/base/number.h"

#define TEXTURE_FOLDER "art/textures/terrain/"

enum {
  DEFAULT_SIZE_METRES = 32,
  DEFAULT_ANGLE_DEGREES = 45
};

GHashTable *kiln_terrain_types_index(KilnVfs *vfs)
{
  GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "art/terrains/", ".xml");
  for (guint i = 0; i < paths->len; i++)
    if (!g_str_equal(kiln_path_get_name(paths->pdata[i]), "terrains.xml"))
      g_hash_table_replace(index, kiln_path_dup_stem(paths->pdata[i]), g_strdup(paths->pdata[i]));
  return index;
}

/* Leaves `*value` alone when the attribute is absent or bad. */
static void read_number(const KilnXml *xml, KilnNode node, const char *name, double least, double most,
                        float *value, KilnProblems *problems)
{
  const char *text = kiln_xml_attribute(xml, node, name);
  double number;
  if (text == NULL)
    return;
  if (kiln_number_parse(text, &number) && number >= least && number <= most)
    *value = (float)number;
  else
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_xml_origin(xml, node),
                      _("%s must be a number from %g to %g, not “%s”"), name, least, most, text);
}

static gboolean read_maps(const KilnXml *xml, KilnTerrainType *type, GError **error)
{
  KilnNode root = kiln_xml_root(xml), material = kiln_xml_child(xml, root, "material");
  KILN_XML_FOREACH (texture, xml, kiln_xml_child(xml, root, "textures")) {
    KilnMapKind kind = kiln_map_kind_from_name(kiln_xml_attribute(xml, texture, "name"));
    if (kind < KILN_N_MAPS)
      type->maps[kind] = kiln_xml_reference(xml, texture, "file", TEXTURE_FOLDER);
  }
  if (material != 0)
    type->material = kiln_xml_reference(xml, material, NULL, KILN_MATERIAL_FOLDER);

  KilnOrigin origin = kiln_xml_origin(xml, root);
  return type->maps[KILN_MAP_BASE].path != NULL ||
         kiln_fail(error, origin.path, origin.line, _("no texture called baseTex"));
}

gboolean kiln_terrain_type_is_named_like_a_pattern(const char *name)
{
  return g_regex_match_simple(
      "brick|bridge|city|cobble|farm|furrow|grid|pav(ing|ement)|plaza|road|tile|wall|wood_", name,
      G_REGEX_CASELESS, 0);
}

static void read_properties(const KilnXml *xml, const char *name, KilnTerrainType *type,
                            KilnProblems *problems)
{
  KilnNode node = kiln_xml_child(xml, kiln_xml_root(xml), "props");
  float degrees = DEFAULT_ANGLE_DEGREES;
  read_number(xml, node, "size", 0.001, 1e6, &type->size, problems);
  read_number(xml, node, "angle", -1e6, 1e6, &degrees, problems);
  type->angle = glm_rad(degrees);

  const char *regular = kiln_xml_attribute(xml, node, "regular");
  if (regular != NULL && kiln_boolean_parse(regular, &type->is_regular))
    return;
  type->is_regular = kiln_terrain_type_is_named_like_a_pattern(name);
  if (regular != NULL)
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_xml_origin(xml, node),
                      _("regular must be true or false, not “%s”"), regular);
}

static void read_grass_colour(const KilnXml *xml, KilnNode node, KilnGrass *grass, KilnProblems *problems)
{
  const char *text = kiln_xml_attribute(xml, node, "color");
  if (text == NULL)
    return;

  double rgb[3];
  grass->has_colour = kiln_numbers_parse(text, ' ', rgb, 3);
  for (int i = 0; i < 3 && grass->has_colour; i++) {
    grass->has_colour = rgb[i] >= 0 && rgb[i] <= 255;
    grass->colour.raw[i] = (float)CLAMP(rgb[i], 0, 255) / 255;
  }
  if (!grass->has_colour)
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_xml_origin(xml, node),
                      _("a colour is three numbers from 0 to 255"));
}

static void read_grass(const KilnXml *xml, KilnGrass *grass, KilnProblems *problems)
{
  KilnNode node = kiln_xml_child(xml, kiln_xml_root(xml), "grass");
  if (node == 0)
    return;
  *grass = (KilnGrass){
      .density = 4, .height = 0.4f, .texture = kiln_xml_reference(xml, node, "texture", TEXTURE_FOLDER)};
  read_number(xml, node, "density", 0, 50, &grass->density, problems);
  read_number(xml, node, "height", 0.02, 5, &grass->height, problems);
  grass->width = 1.5f * grass->height;
  read_number(xml, node, "width", 0.02, 10, &grass->width, problems);
  read_grass_colour(xml, node, grass, problems);
}

gboolean kiln_terrain_type_load(KilnVfs *vfs, GHashTable *index, const char *name, KilnTerrainType *type,
                                KilnProblems *problems, GError **error)
{
  *type = (KilnTerrainType){.size = DEFAULT_SIZE_METRES};
  const char *path = g_hash_table_lookup(index, name);
  if (path == NULL)
    return kiln_fail(error, NULL, 0, _("no ground type “%s” under art/terrains/"), name);
  g_autoptr(KilnXml) xml = kiln_xml_load_content(vfs, path, "terrain", error);
  if (xml == NULL || !read_maps(xml, type, error))
    return FALSE;
  static const char *const parts[] = {"textures", "material", "props", "grass", NULL};
  kiln_xml_report_repeats(xml, kiln_xml_root(xml), parts, KILN_SEVERITY_WARNING, problems);
  read_properties(xml, name, type, problems);
  read_grass(xml, &type->grass, problems);
  return TRUE;
}
