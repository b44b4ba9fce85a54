#include "shared/base/number.h"
#include "shared/base/versions.h"
#include "shared/xml/xml-private.h"

gboolean kiln_xml_expect_root(const KilnXml *xml, const char *root_name, GError **error)
{
  if (root_name == NULL || kiln_xml_is(xml, xml->root, root_name))
    return TRUE;
  const KilnXmlElement *root = kiln_xml_element(xml, xml->root);
  return kiln_fail(error, xml->path, root->line, _("expected <%s> but found <%s>"), root_name, root->name);
}

gboolean kiln_xml_expect_version(const KilnXml *xml, const char *attribute, int newest, GError **error)
{
  const char *text = kiln_xml_attribute(xml, xml->root, attribute);
  int line = kiln_xml_element(xml, xml->root)->line;
  double version = 0;
  if (text != NULL && *text != '\0' && !kiln_number_parse(text, &version))
    return kiln_fail(error, xml->path, line, _("%s: “%s” is not a version such as 1"), attribute, text);
  return version <= newest || kiln_fail(error, xml->path, line, _("made by a newer Kiln"));
}

KilnXml *kiln_xml_load(KilnVfs *vfs, const char *path, const char *root_name, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, path, error);
  g_autoptr(KilnXml) xml = bytes != NULL ? kiln_xml_parse(path, bytes, error) : NULL;
  return xml != NULL && kiln_xml_expect_root(xml, root_name, error) ? g_steal_pointer(&xml) : NULL;
}

KilnXml *kiln_xml_load_content(KilnVfs *vfs, const char *path, const char *root_name, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, root_name, error);
  gboolean is_known = xml != NULL && kiln_xml_expect_version(xml, "kiln", KILN_CONTENT_FORMAT, error);
  return is_known ? g_steal_pointer(&xml) : NULL;
}

void kiln_xml_free(KilnXml *xml)
{
  if (xml == NULL)
    return;
  if (xml->source != NULL)
    g_string_free(xml->source, TRUE);
  g_string_chunk_free(xml->strings);
  g_array_unref(xml->elements);
  g_array_unref(xml->edited);
  g_free(xml->encoding);
  g_free(xml);
}

KilnNode kiln_xml_root(const KilnXml *xml)
{
  return xml->root;
}

KilnNode kiln_xml_parent(const KilnXml *xml, KilnNode node)
{
  return kiln_xml_element(xml, node)->parent;
}

gboolean kiln_xml_is_removed(const KilnXml *xml, KilnNode node)
{
  return kiln_xml_element(xml, node)->state.removed;
}

static KilnNode skip_removed(const KilnXml *xml, KilnNode node)
{
  while (kiln_xml_is_removed(xml, node))
    node = kiln_xml_element(xml, node)->next;
  return node;
}

KilnNode kiln_xml_first_child(const KilnXml *xml, KilnNode node)
{
  return skip_removed(xml, kiln_xml_element(xml, node)->first_child);
}

KilnNode kiln_xml_next(const KilnXml *xml, KilnNode node)
{
  return skip_removed(xml, kiln_xml_element(xml, node)->next);
}

const char *kiln_xml_name(const KilnXml *xml, KilnNode node)
{
  return kiln_xml_element(xml, node)->name;
}

gboolean kiln_xml_is(const KilnXml *xml, KilnNode node, const char *name)
{
  return g_ascii_strcasecmp(kiln_xml_name(xml, node), name) == 0;
}

KilnNode kiln_xml_child(const KilnXml *xml, KilnNode node, const char *name)
{
  KILN_XML_FOREACH (child, xml, node)
    if (kiln_xml_is(xml, child, name))
      return child;
  return 0;
}

const char *kiln_xml_text(const KilnXml *xml, KilnNode node)
{
  return kiln_xml_element(xml, node)->state.text;
}

void kiln_xml_pack_value(GString *packed, const char *written)
{
  const char *start = written, *end = written + strlen(written);
  while (g_ascii_isspace(*start))
    start++;
  while (end > start && g_ascii_isspace(end[-1]))
    end--;
  g_string_append_c(g_string_append_len(packed, start, end - start), '\0');
  if (start != written || *end != '\0')
    g_string_append(packed, written);
  g_string_append_c(packed, '\0');
}

static const char *skip_string(const char *text)
{
  return text + strlen(text) + 1;
}

const char *kiln_xml_untrim(const char *value)
{
  return value != NULL && *skip_string(value) != '\0' ? skip_string(value) : value;
}

gboolean kiln_xml_next_stored_attribute(const KilnXml *xml, KilnNode node, const char **name,
                                        const char **value)
{
  *name = *name == NULL ? kiln_xml_element(xml, node)->state.attributes : skip_string(skip_string(*value));
  if (**name == '\0')
    return FALSE;
  *value = skip_string(*name);
  return TRUE;
}

gboolean kiln_xml_next_attribute(const KilnXml *xml, KilnNode node, const char **name, const char **value)
{
  while (kiln_xml_next_stored_attribute(xml, node, name, value))
    if (!g_str_has_prefix(*name, KILN_XML_CONFLICT_PREFIX))
      return TRUE;
  return FALSE;
}

const char *kiln_xml_attribute(const KilnXml *xml, KilnNode node, const char *name)
{
  const char *key = NULL, *value = NULL;
  while (kiln_xml_next_stored_attribute(xml, node, &key, &value))
    if (g_ascii_strcasecmp(key, name) == 0)
      return value;
  return NULL;
}

KilnOrigin kiln_xml_origin(const KilnXml *xml, KilnNode node)
{
  return (KilnOrigin){xml->path, kiln_xml_element(xml, node)->line};
}

static const char *get_value(const KilnXml *xml, KilnNode node, const char *attribute)
{
  return attribute != NULL ? kiln_xml_attribute(xml, node, attribute) : kiln_xml_text(xml, node);
}

double kiln_xml_number(const KilnXml *xml, KilnNode node, const char *attribute, double fallback,
                       KilnProblems *problems)
{
  const char *text = get_value(xml, node, attribute);
  double value;
  if (text == NULL || *text == '\0')
    return fallback;
  if (kiln_number_parse(text, &value))
    return value;

  kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_xml_origin(xml, node),
                    _("%s: “%s” is not a number such as 1.5"),
                    attribute != NULL ? attribute : kiln_xml_name(xml, node), text);
  return fallback;
}

gboolean kiln_xml_boolean(const KilnXml *xml, KilnNode node, const char *attribute, gboolean fallback,
                          KilnProblems *problems)
{
  const char *text = get_value(xml, node, attribute);
  gboolean value;
  if (text == NULL || *text == '\0')
    return fallback;
  if (kiln_boolean_parse(text, &value))
    return value;

  kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_xml_origin(xml, node),
                    _("%s: “%s” is neither true nor false"),
                    attribute != NULL ? attribute : kiln_xml_name(xml, node), text);
  return fallback;
}

KilnReference kiln_xml_reference(const KilnXml *xml, KilnNode node, const char *attribute, const char *folder)
{
  return (KilnReference){kiln_path_intern(folder, get_value(xml, node, attribute)),
                         kiln_xml_origin(xml, node)};
}

void kiln_xml_report_repeat(const KilnXml *xml, KilnNode second, KilnSeverity severity,
                            KilnProblems *problems)
{
  kiln_problems_add(problems, severity, kiln_xml_origin(xml, second),
                    _("this is a second <%s>, and only one counts; keep one"), kiln_xml_name(xml, second));
}

void kiln_xml_report_repeats(const KilnXml *xml, KilnNode node, const char *const *names,
                             KilnSeverity severity, KilnProblems *problems)
{
  if (problems == NULL)
    return;
  guint32 seen = 0;
  KILN_XML_FOREACH (child, xml, node) {
    guint i = 0;
    while (names[i] != NULL && !kiln_xml_is(xml, child, names[i]))
      i++;
    if (names[i] != NULL && (seen & 1U << i))
      kiln_xml_report_repeat(xml, child, severity, problems);
    seen |= 1U << i;
  }
}
