#include "shared/formats/map.h"

#include "shared/base/number.h"
#include "shared/formats/sheet.h"
#include "shared/terrain/surface.h"

gboolean kiln_map_check_entity_count(const KilnXml *map, GError **error)
{
  guint count = 0;
  KILN_XML_FOREACH (entity, map, kiln_map_get_entities(map)) {
    if (++count > KILN_MAX_ENTITIES) {
      KilnOrigin origin = kiln_xml_origin(map, entity);
      return kiln_fail(error, origin.path, origin.line, _("there can be at most %d entities"),
                       KILN_MAX_ENTITIES);
    }
  }
  return TRUE;
}

static gboolean check_format(const KilnXml *xml, GError **error)
{
  return kiln_xml_expect_root(xml, "Scenario", error) &&
         kiln_xml_expect_version(xml, "kiln", KILN_MAP_FORMAT, error) &&
         kiln_map_check_entity_count(xml, error);
}

KilnXml *kiln_map_load(KilnVfs *vfs, const char *path, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, NULL, error);
  return xml != NULL && check_format(xml, error) ? g_steal_pointer(&xml) : NULL;
}

gboolean kiln_path_is_map(const char *path)
{
  return g_str_has_prefix(path, "maps/") && kiln_path_has_extension(path, ".xml");
}

GPtrArray *kiln_map_list(KilnVfs *vfs)
{
  return kiln_vfs_list(vfs, "maps/", ".xml");
}

static float read_float(const KilnXml *map, KilnNode parent, const char *child, const char *attribute,
                        float fallback, KilnProblems *problems)
{
  double value = kiln_xml_number(map, kiln_xml_child(map, parent, child), attribute, fallback, problems);
  return (float)CLAMP(value, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE);
}

/* `axes` holds three one-letter attribute names. */
static void read_triple(const KilnXml *map, KilnNode parent, const char *child, const char *axes,
                        vec3s *value, KilnProblems *problems)
{
  for (int i = 0; i < 3; i++)
    value->raw[i] = read_float(map, parent, child, (char[]){axes[i], '\0'}, value->raw[i], problems);
}

void kiln_map_check_sections(const KilnXml *map, KilnProblems *problems)
{
  static const char *const sections[] = {"Terrain",        "TileLayers", "Environment", "Camera", "Bookmarks",
                                         "ScriptSettings", "Entities",   "Paths",       NULL};
  kiln_xml_report_repeats(map, kiln_xml_root(map), sections, KILN_SEVERITY_ERROR, problems);
}

KilnCamera kiln_map_read_camera(const KilnXml *map, const KilnTerrain *terrain, KilnProblems *problems)
{
  KilnBox bounds = kiln_terrain_bounds(terrain);
  KilnNode node = kiln_xml_child(map, kiln_xml_root(map), "Camera");
  static const char *const parts[] = {"Position", "Rotation", "Declination", "Orthographic", NULL};
  kiln_xml_report_repeats(map, node, parts, KILN_SEVERITY_ERROR, problems);
  KilnCamera camera = {
      .eye = kiln_vec3(bounds.max.x / 2, bounds.max.y + bounds.max.z / 4, bounds.max.z / 4),
      .yaw = read_float(map, node, "Rotation", "angle", 0, problems),
      .pitch = read_float(map, node, "Declination", "angle", KILN_PI / 4, problems),
  };
  read_triple(map, node, "Position", "xyz", &camera.eye, problems);
  KilnNode orthographic = kiln_xml_child(map, node, "Orthographic");
  if (orthographic != 0)
    camera.span = kiln_art_read_number(&(KilnArtReader){map, problems}, orthographic, "span", bounds.max.z,
                                       KILN_LEAST_SPAN, KILN_MOST_SPAN);
  return camera;
}

KilnNode kiln_map_get_entities(const KilnXml *map)
{
  return kiln_xml_child(map, kiln_xml_root(map), "Entities");
}

guint32 kiln_map_read_id(const KilnXml *map, KilnNode node)
{
  double id = kiln_xml_is(map, node, "Entity") ? kiln_xml_number(map, node, "uid", 0, NULL) : 0;
  return id >= 1 && id <= G_MAXINT32 && id == floor(id) ? (guint32)id : 0;
}

static double read_limited(const KilnXml *map, KilnNode node, const char *attribute, double fallback,
                           double min, double max, KilnProblems *problems)
{
  double value = kiln_xml_number(map, node, attribute, fallback, problems);
  if (value >= min && value <= max)
    return value;
  kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_xml_origin(map, node),
                    _("%s must be from %.0f to %.0f"), kiln_xml_name(map, node), min, max);
  return fallback;
}

static guint32 read_whole(const KilnXml *map, KilnNode node, const char *attribute, guint32 fallback,
                          guint32 max, KilnProblems *problems)
{
  double value = read_limited(map, node, attribute, fallback, 0, max, problems);
  if (value == floor(value))
    return (guint32)value;
  kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_xml_origin(map, node),
                    _("%s: %s is not a whole number"),
                    attribute != NULL ? attribute : kiln_xml_name(map, node), kiln_number_format(value).text);
  return fallback;
}

static double read_scale(const KilnXml *map, KilnNode position, KilnProblems *problems)
{
  double scale = kiln_xml_number(map, position, "scale", 1, problems);
  if (scale >= KILN_LEAST_SCALE && scale <= KILN_MOST_SCALE)
    return scale;
  kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_xml_origin(map, position),
                    _("scale must be from %s to %.0f"), kiln_number_format(KILN_LEAST_SCALE).text,
                    KILN_MOST_SCALE);
  return 1;
}

KilnPlacement kiln_map_read_placement(const KilnXml *map, KilnNode node, KilnProblems *problems)
{
  static const char *const parts[] = {"Template", "Player",     "Position", "Orientation",
                                      "Actor",    "Components", NULL};
  kiln_xml_report_repeats(map, node, parts, KILN_SEVERITY_ERROR, problems);

  const double far = KILN_MAX_COORDINATE;
  KilnNode template_node = kiln_xml_child(map, node, "Template"),
           position = kiln_xml_child(map, node, "Position"),
           orientation = kiln_xml_child(map, node, "Orientation");
  const char *name = kiln_xml_attribute(map, node, "name");
  guint32 id = kiln_map_read_id(map, node);

  return (KilnPlacement){
      .id = id,
      .node = node,
      .name = name != NULL ? name : "",
      .template_name = kiln_xml_text(map, template_node),
      .template_origin = kiln_xml_origin(map, template_node != 0 ? template_node : node),
      .overrides = kiln_xml_child(map, node, "Components"),
      .parent = read_whole(map, node, "parent", 0, G_MAXINT32, problems),
      .player =
          (int)read_whole(map, kiln_xml_child(map, node, "Player"), NULL, 0, KILN_MAX_PLAYERS, problems),
      .x = read_limited(map, position, "x", 0, -far, far, problems),
      .z = read_limited(map, position, "z", 0, -far, far, problems),
      .yaw = read_limited(map, orientation, "y", 0, -far, far, problems),
      .scale = read_scale(map, position, problems),
      .height = read_limited(map, position, "height", 0, -KILN_MOST_HEIGHT, KILN_MOST_HEIGHT, problems),
      .pitch = read_limited(map, orientation, "pitch", 0, -far, far, problems),
      .roll = read_limited(map, orientation, "roll", 0, -far, far, problems),
      .seed = read_whole(map, kiln_xml_child(map, node, "Actor"), "seed", id, G_MAXUINT32, problems),
  };
}
