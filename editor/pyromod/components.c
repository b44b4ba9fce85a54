/* The game refuses a whole template for one component or field that it does not know, or one that is missing.
 */
#include "editor/pyromod/conversion.h"
#include "shared/base/number.h"

#include <math.h>

/* Metres. The game refuses a narrower box. */
#define LEAST_OBSTRUCTION 1.5

/* Those that the engine has in C++. The game's scripts register the rest. */
static const char *const engine_components[] = {
    "Decay",       "Footprint",          "Minimap",
    "Obstruction", "OverlayRenderer",    "Ownership",
    "Position",    "RallyPointRenderer", "RangeOverlayRenderer",
    "Selectable",  "TerritoryInfluence", "UnitMotion",
    "Vision",      "VisualActor",
};

/* Kiln's additions to the components that both have. */
static const struct {
  const char *component, *field;
} added_fields[] = {{"VisualActor", "Selections"}, {"Obstruction", "Circle"}, {"UnitMotion", "Radius"}};

/* Kiln's default where it has one, and otherwise what the game's common templates say. */
static const struct {
  const char *component, *field, *value;
} required_fields[] = {
    {"Position", "Altitude", "0"},
    {"Position", "Anchor", "upright"},
    {"Position", "Floating", "false"},
    {"Position", "FloatDepth", "0"},
    {"Position", "TurnRate", "10"},
    {"VisualActor", "SilhouetteDisplay", "false"},
    {"VisualActor", "SilhouetteOccluder", "false"},
    {"VisualActor", "VisibleInAtlasOnly", "false"},
    {"Footprint", "Height", "2"},
    {"Obstruction", "Active", "true"},
    {"Obstruction", "BlockMovement", "true"},
    {"Obstruction", "BlockPathfinding", "true"},
    {"Obstruction", "BlockFoundation", "true"},
    {"Obstruction", "BlockConstruction", "true"},
    {"Obstruction", "DeleteUponConstruction", "false"},
    {"Obstruction", "DisableBlockMovement", "false"},
    {"Obstruction", "DisableBlockPathfinding", "false"},
    {"UnitMotion", "FormationController", "false"},
    {"UnitMotion", "PassabilityClass", "default"},
    {"UnitMotion", "WalkSpeed", "3"},
    {"UnitMotion", "InstantTurnAngle", "1.5"},
    {"UnitMotion", "Acceleration", "35"},
    {"UnitMotion", "Weight", "10"},
    {"Vision", "Range", "20"},
};

static GHashTable *list_components(KilnVfs *vfs)
{
  GHashTable *names = g_hash_table_new(NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(engine_components); i++)
    g_hash_table_add(names, (gpointer)g_intern_static_string(engine_components[i]));

  g_autoptr(GRegex) registration =
      g_regex_new("Register\\w*ComponentType\\s*\\(\\s*\\w+\\s*,\\s*[\"'](\\w+)", G_REGEX_RAW, 0, NULL);
  g_autoptr(GPtrArray) scripts = kiln_vfs_list(vfs, "simulation/components/", ".js");
  for (guint i = 0; i < scripts->len; i++) {
    g_autoptr(GBytes) script = kiln_vfs_read(vfs, scripts->pdata[i], NULL);
    if (script == NULL || g_bytes_get_size(script) == 0)
      continue;
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match_full(registration, g_bytes_get_data(script, NULL), (gssize)g_bytes_get_size(script), 0, 0,
                       &match, NULL);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
      g_autofree char *name = g_match_info_fetch(match, 1);
      g_hash_table_add(names, (gpointer)g_intern_string(name));
    }
  }
  return names;
}

static void prune_fields(KilnPyromod *mod, KilnXml *xml, KilnNode component)
{
  for (gsize i = 0; i < G_N_ELEMENTS(added_fields); i++) {
    KilnNode field = kiln_xml_child(xml, component, added_fields[i].field);
    if (field == 0 || !kiln_xml_is(xml, component, added_fields[i].component))
      continue;
    kiln_pyromod_list(mod, kiln_xml_origin(xml, field), _("0 A.D. has no <%s> in <%s>, so it is left out"),
                      added_fields[i].field, added_fields[i].component);
    kiln_xml_remove(xml, field);
  }
}

void kiln_pyromod_prune_components(KilnPyromod *mod, KilnXml *xml, KilnNode entity)
{
  if (mod->components == NULL)
    mod->components = list_components(mod->vfs);
  KILN_XML_FOREACH (component, xml, entity) {
    const char *name = g_intern_string(kiln_xml_name(xml, component));
    if (g_hash_table_contains(mod->components, name)) {
      prune_fields(mod, xml, component);
      continue;
    }
    if (kiln_xml_attribute(xml, component, "disable") == NULL)
      kiln_pyromod_list(mod, kiln_xml_origin(xml, component),
                        _("0 A.D. has no component %s, so it is left out"), name);
    kiln_xml_remove(xml, component);
  }
}

static gboolean has_any(const KilnParam *component, const char *const *fields)
{
  while (*fields != NULL && kiln_param_find(component, *fields) == NULL)
    fields++;
  return *fields != NULL;
}

/* A round obstruction, or one that takes the footprint's size, becomes the box around it. */
static void complete_obstruction(KilnXml *xml, KilnNode entity, const KilnParam *values)
{
  const KilnParam *obstruction = kiln_param_find(values, "Obstruction");
  if (obstruction == NULL ||
      has_any(obstruction, (const char *const[]){"Static", "Unit", "Obstructions", NULL}))
    return;
  const char *radius = kiln_param_get(obstruction, "Circle/@radius", NULL);
  const KilnParam *square = radius == NULL ? kiln_param_find(values, "Footprint/Square") : NULL;
  if (radius == NULL)
    radius = kiln_param_get(values, "Footprint/Circle/@radius", "0.5");

  KilnNode box = kiln_pyromod_ensure(xml, entity, "Obstruction/Static");
  for (const char *const *side = (const char *const[]){"@width", "@depth", NULL}; *side != NULL; side++) {
    double metres = square != NULL ? g_ascii_strtod(kiln_param_get(square, *side, "0"), NULL)
                                   : 2 * g_ascii_strtod(radius, NULL);
    kiln_xml_set_attribute(xml, box, *side + 1, kiln_number_format(fmax(metres, LEAST_OBSTRUCTION)).text);
  }
}

void kiln_pyromod_complete_components(KilnXml *xml, KilnNode entity, const KilnParam *values)
{
  for (gsize i = 0; i < G_N_ELEMENTS(required_fields); i++) {
    const KilnParam *component = kiln_param_find(values, required_fields[i].component);
    if (component == NULL || kiln_param_find(component, required_fields[i].field) != NULL)
      continue;
    KilnNode node = kiln_pyromod_ensure(xml, entity, required_fields[i].component);
    kiln_xml_set_text(xml, kiln_pyromod_ensure(xml, node, required_fields[i].field),
                      required_fields[i].value);
  }
  const KilnParam *footprint = kiln_param_find(values, "Footprint");
  if (footprint != NULL && !has_any(footprint, (const char *const[]){"Circle", "Square", NULL}))
    kiln_xml_set_attribute(xml, kiln_pyromod_ensure(xml, entity, "Footprint/Circle"), "radius", "0.5");
  complete_obstruction(xml, entity, values);
}
