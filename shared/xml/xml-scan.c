#include "shared/xml/xml-scan.h"

#include "shared/base/limits.h"

/* Not strstr(), which in some libraries first measures all the rest of the file. */
static const char *skip_past(const char *at, const char *ending)
{
  gsize length = strlen(ending);
  while (*at != '\0' && (*at != *ending || strncmp(at, ending, length) != 0))
    at++;
  return *at != '\0' ? at + length : at;
}

typedef struct {
  int n_attributes, n_namespaces;
} TagCounts;

static const char *scan_tag(const char *at, TagCounts *counts)
{
  for (;;) {
    at += strspn(at, " \t\r\n");
    counts->n_namespaces += *at == 'x' && strncmp(at, "xmlns", strlen("xmlns")) == 0;
    at += strcspn(at, " \t\r\n\"'>[");
    if (*at == '\0')
      return at;
    if (*at == '>' || *at == '[')
      return at + 1;
    if (*at == '"' || *at == '\'') {
      at = skip_past(at + 1, *at == '"' ? "\"" : "'");
      counts->n_attributes++;
    }
  }
}

const char *kiln_xml_skip_tag(const char *at)
{
  return scan_tag(at, &(TagCounts){0});
}

const char *kiln_xml_find_element_tag(const char *at)
{
  for (;;) {
    at += strcspn(at, "<");
    if (*at == '\0' || (at[1] != '!' && at[1] != '?'))
      return at;
    if (at[1] == '?')
      at = skip_past(at + strlen("<?"), "?>");
    else if (at[2] == '-' && at[3] == '-')
      at = skip_past(at + strlen("<!--"), "-->");
    else
      at = at[2] == '[' ? skip_past(at, "]]>") : kiln_xml_skip_tag(at);
  }
}

static int find_line(const char *source, const char *place)
{
  int line = 1;
  for (; source < place; source++)
    line += *source == '\n';
  return line;
}

gboolean kiln_xml_check_limits(const char *path, const char *source, GError **error)
{
  int n_elements = 0;
  TagCounts counts = {0};
  for (const char *tag = kiln_xml_find_element_tag(source); *tag != '\0';) {
    counts.n_attributes = 0;
    const char *end = scan_tag(tag, &counts);
    n_elements += tag[1] != '/';
    if (n_elements > KILN_MAX_XML_ELEMENTS)
      return kiln_fail(error, path, find_line(source, tag), _("more than the limit of %d elements"),
                       KILN_MAX_XML_ELEMENTS);
    if (MAX(counts.n_attributes, counts.n_namespaces) > KILN_MAX_XML_ATTRIBUTES)
      return kiln_fail(error, path, find_line(source, tag),
                       _("more than the limit of %d attributes; is a quote missing?"),
                       KILN_MAX_XML_ATTRIBUTES);
    tag = kiln_xml_find_element_tag(end);
  }
  return TRUE;
}
