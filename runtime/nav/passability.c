#include "runtime/nav/passability.h"

#include "shared/base/number.h"
#include "shared/xml/xml.h"

#include <math.h>

/* Metres. */
#define MIN_CELL_SIZE 0.05
#define MAX_CELL_SIZE 100.0
#define MAX_CLEARANCE 100.0

typedef struct {
  KilnPassabilities *passabilities;
  const KilnXml *xml;
  KilnProblems *problems;
  gboolean is_pyrogenesis;
} Reader;

/* Pyrogenesis has many settings that Kiln has no use for. */
static void warn_unknown(const Reader *reader, KilnNode node, const char *known)
{
  if (!reader->is_pyrogenesis)
    kiln_problems_add(reader->problems, KILN_SEVERITY_WARNING, kiln_xml_origin(reader->xml, node),
                      _("Unknown element “%s”; known here: %s"), kiln_xml_name(reader->xml, node), known);
}

/* Leaves `*value` alone if the number is unusable. */
static void read_number(const Reader *reader, KilnNode node, double least, double most, double *value)
{
  const char *name = kiln_xml_name(reader->xml, node), *text = kiln_xml_text(reader->xml, node);
  KilnOrigin origin = kiln_xml_origin(reader->xml, node);
  double number;
  if (!kiln_number_parse(text, &number))
    kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, origin,
                      _("%s: “%s” is not a number such as 1.5"), name, text);
  else if (number < least)
    kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, origin, _("%s must be at least %s"), name,
                      kiln_number_format(least).text);
  else if (number > most)
    kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, origin, _("%s must be at most %s"), name,
                      kiln_number_format(most).text);
  else
    *value = number;
}

static void read_obstructions(const Reader *reader, KilnNode node, KilnPassability *class)
{
  const char *text = kiln_xml_text(reader->xml, node);
  class->heeds_obstacles = !g_str_equal(text, "none");
  class->heeds_doors = g_str_equal(text, "all");
  if (class->heeds_obstacles && !class->heeds_doors && !g_str_equal(text, "pathfinding") &&
      !g_str_equal(text, "foundation"))
    kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, kiln_xml_origin(reader->xml, node),
                      _("Obstructions: “%s” is not pathfinding, foundation, all or none"), text);
}

static KilnPassability read_class(const Reader *reader, KilnNode node)
{
  const KilnXml *xml = reader->xml;
  KilnPassability class = {.name = g_intern_string(kiln_xml_name(xml, node)),
                           .max_slope = INFINITY,
                           .max_water_depth = INFINITY,
                           .heeds_obstacles = TRUE};
  KILN_XML_FOREACH (child, xml, node) {
    if (kiln_xml_is(xml, child, "Obstructions"))
      read_obstructions(reader, child, &class);
    else if (kiln_xml_is(xml, child, "MaxTerrainSlope"))
      read_number(reader, child, 0, INFINITY, &class.max_slope);
    else if (kiln_xml_is(xml, child, "MinWaterDepth"))
      read_number(reader, child, 0, INFINITY, &class.min_water_depth);
    else if (kiln_xml_is(xml, child, "MaxWaterDepth"))
      read_number(reader, child, 0, INFINITY, &class.max_water_depth);
    else if (kiln_xml_is(xml, child, "Clearance"))
      read_number(reader, child, 0, MAX_CLEARANCE, &class.clearance);
    else
      warn_unknown(reader, child, "Obstructions, MaxTerrainSlope, MinWaterDepth, MaxWaterDepth, Clearance");
  }

  if (class.min_water_depth > class.max_water_depth)
    kiln_problems_add(reader->problems, KILN_SEVERITY_WARNING, kiln_xml_origin(xml, node),
                      _("“%s” can go nowhere: its MinWaterDepth exceeds its MaxWaterDepth"), class.name);
  return class;
}

static void read_classes(const Reader *reader, KilnNode node)
{
  GArray *classes = reader->passabilities->classes;
  KILN_XML_FOREACH (child, reader->xml, node) {
    KilnPassability class = read_class(reader, child);
    int earlier = kiln_passabilities_find(reader->passabilities, class.name);
    if (earlier >= 0)
      g_array_index(classes, KilnPassability, earlier) = class;
    else
      g_array_append_val(classes, class);
  }
}

static void read_file(KilnPassabilities *passabilities, KilnVfs *vfs, const char *path,
                      KilnProblems *problems)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnXml) xml = kiln_xml_load_content(vfs, path, "Pathfinder", &error);
  if (xml == NULL) {
    kiln_problems_add_error(problems, error, (KilnOrigin){0});
    return;
  }

  Reader reader = {passabilities, xml, problems, kiln_vfs_is_pyrogenesis(vfs)};
  KILN_XML_FOREACH (child, xml, kiln_xml_root(xml)) {
    if (kiln_xml_is(xml, child, "PassabilityClasses"))
      read_classes(&reader, child);
    else if (kiln_xml_is(xml, child, "CellSize"))
      read_number(&reader, child, MIN_CELL_SIZE, MAX_CELL_SIZE, &passabilities->cell_size);
    else
      warn_unknown(&reader, child, "CellSize, PassabilityClasses");
  }
}

KilnPassabilities *kiln_passabilities_load(KilnVfs *vfs, KilnProblems *problems)
{
  KilnPassabilities *passabilities = g_new0(KilnPassabilities, 1);
  passabilities->cell_size = kiln_vfs_is_pyrogenesis(vfs) ? 1 : 0.5;
  passabilities->classes = g_array_new(FALSE, FALSE, sizeof(KilnPassability));
  KilnPassability walker = {.name = g_intern_static_string("default"),
                            .max_slope = 1,
                            .max_water_depth = 0.5,
                            .clearance = 0.4,
                            .heeds_obstacles = TRUE};
  g_array_append_val(passabilities->classes, walker);

  if (kiln_vfs_exists(vfs, KILN_PASSABILITY_FILE))
    read_file(passabilities, vfs, KILN_PASSABILITY_FILE, problems);
  g_autoptr(GPtrArray) additions = kiln_vfs_list(vfs, KILN_PASSABILITY_FOLDER, ".xml");
  for (guint i = 0; i < additions->len; i++)
    read_file(passabilities, vfs, additions->pdata[i], problems);
  return passabilities;
}

void kiln_passabilities_free(KilnPassabilities *passabilities)
{
  if (passabilities == NULL)
    return;
  g_array_unref(passabilities->classes);
  g_free(passabilities);
}

int kiln_passabilities_find(const KilnPassabilities *passabilities, const char *name)
{
  for (guint i = 0; i < passabilities->classes->len; i++)
    if (g_strcmp0(g_array_index(passabilities->classes, KilnPassability, i).name, name) == 0)
      return (int)i;
  return -1;
}

gboolean kiln_passabilities_heed_doors(const KilnPassabilities *passabilities)
{
  for (guint i = 0; i < passabilities->classes->len; i++)
    if (g_array_index(passabilities->classes, KilnPassability, i).heeds_doors)
      return TRUE;
  return FALSE;
}
