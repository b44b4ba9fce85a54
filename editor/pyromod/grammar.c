/* The game checks its XML against RELAX NG files of its own, so those say exactly what a mod may use. Only
 * the names of elements and attributes are compared here. */
#include "editor/pyromod/conversion.h"

/* A grammar whose definitions refer to one another without an element between is malformed. */
enum {
  MAX_REFERENCES = 4
};

/* What Kiln assumes when a file leaves these out. */
static const struct {
  const char *element, *attribute, *value;
} defaults[] = {
    {"actor", "version", "1"},         {"qualitylevels", "version", "1"}, {"Scenario", "version", "7"},
    {"animation", "speed", "100"},     {"decal", "angle", "0"},           {"decal", "offsetx", "0"},
    {"decal", "offsetz", "0"},         {"define", "value", "1"},          {"Path", "timescale", "1"},
    {"Path", "orientation", "target"}, {"Path", "mode", "ease_inout"},    {"Path", "style", "default"},
    {"Node", "deltatime", "0"},
};

typedef struct {
  KilnPyromod *mod;
  KilnXml *xml;
  const KilnXml *grammar;
} Fitting;

static gboolean is_named(const KilnXml *grammar, KilnNode node, const char *kind, const char *name)
{
  const char *own_name = kiln_xml_is(grammar, node, kind) ? kiln_xml_attribute(grammar, node, "name") : NULL;
  return own_name != NULL && name != NULL && g_ascii_strcasecmp(own_name, name) == 0;
}

static KilnNode find_definition(const KilnXml *grammar, KilnNode reference)
{
  KILN_XML_FOREACH (definition, grammar, kiln_xml_root(grammar))
    if (is_named(grammar, definition, "define", kiln_xml_attribute(grammar, reference, "name")))
      return definition;
  return 0;
}

/* The pattern of the "element" or the "attribute" called `name` that `pattern` allows directly, or 0. */
static KilnNode find_pattern(const KilnXml *grammar, KilnNode pattern, const char *kind, const char *name,
                             int n_references)
{
  KILN_XML_FOREACH (child, grammar, pattern) {
    KilnNode found = 0;
    if (is_named(grammar, child, kind, name))
      found = child;
    else if (kiln_xml_is(grammar, child, "ref") && n_references < MAX_REFERENCES)
      found = find_pattern(grammar, find_definition(grammar, child), kind, name, n_references + 1);
    else if (!kiln_xml_is(grammar, child, "element"))
      found = find_pattern(grammar, child, kind, name, n_references);
    if (found != 0)
      return found;
  }
  return 0;
}

static void fit_attributes(const Fitting *fitting, KilnNode node, KilnNode pattern)
{
  KilnXml *xml = fitting->xml;
  g_autoptr(GPtrArray) unknown = g_ptr_array_new();
  const char *name = NULL, *value = NULL;
  while (kiln_xml_next_attribute(xml, node, &name, &value))
    if (find_pattern(fitting->grammar, pattern, "attribute", name, 0) == 0)
      g_ptr_array_add(unknown, (gpointer)name);
  for (guint i = 0; i < unknown->len; i++) {
    name = unknown->pdata[i];
    if (!g_str_equal(name, "version") && !g_str_equal(name, "kiln"))
      kiln_pyromod_list(fitting->mod, kiln_xml_origin(xml, node),
                        _("0 A.D. has no attribute “%s” on <%s>, so it is left out"), name,
                        kiln_xml_name(xml, node));
    kiln_xml_set_attribute(xml, node, name, NULL);
  }

  /* A quality level that stands for another actor has no version of its own. */
  if (kiln_xml_attribute(xml, node, "inline") != NULL ||
      (kiln_xml_is(xml, node, "actor") && kiln_xml_attribute(xml, node, "file") != NULL))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS(defaults); i++)
    if (kiln_xml_is(xml, node, defaults[i].element) &&
        kiln_xml_attribute(xml, node, defaults[i].attribute) == NULL &&
        find_pattern(fitting->grammar, pattern, "attribute", defaults[i].attribute, 0) != 0)
      kiln_xml_set_attribute(xml, node, defaults[i].attribute, defaults[i].value);
}

static void fit_element(const Fitting *fitting, KilnNode node, KilnNode pattern)
{
  KilnXml *xml = fitting->xml;
  fit_attributes(fitting, node, pattern);
  KILN_XML_FOREACH (child, xml, node) {
    KilnNode allowed = find_pattern(fitting->grammar, pattern, "element", kiln_xml_name(xml, child), 0);
    if (allowed != 0) {
      fit_element(fitting, child, allowed);
      continue;
    }
    kiln_pyromod_list(fitting->mod, kiln_xml_origin(xml, child),
                      _("0 A.D. has no <%s> in <%s>, so it is left out"), kiln_xml_name(xml, child),
                      kiln_xml_name(xml, node));
    kiln_xml_remove(xml, child);
  }
}

void kiln_pyromod_fit_to_grammar(KilnPyromod *mod, KilnXml *xml, const char *grammar_path)
{
  if (!g_hash_table_contains(mod->grammars, grammar_path))
    g_hash_table_insert(mod->grammars, (gpointer)grammar_path,
                        kiln_xml_load(mod->vfs, grammar_path, NULL, NULL));
  const KilnXml *grammar = g_hash_table_lookup(mod->grammars, grammar_path);
  if (grammar == NULL)
    return;

  KilnNode root = kiln_xml_root(xml), pattern = kiln_xml_root(grammar);
  if (kiln_xml_is(grammar, pattern, "grammar"))
    pattern = find_pattern(grammar, kiln_xml_child(grammar, pattern, "start"), "element",
                           kiln_xml_name(xml, root), 0);
  if (pattern != 0)
    fit_element(&(Fitting){mod, xml, grammar}, root, pattern);
}
