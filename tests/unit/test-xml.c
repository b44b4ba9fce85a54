#include "shared/xml/xml-edit.h"
#include "shared/xml/xml-encoding.h"
#include "tests/unit/tests.h"

static KilnXml *parse(const char *text, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return kiln_xml_parse("a.xml", bytes, error);
}

static void assert_saves_as(const KilnXml *xml, const char *text)
{
  g_autoptr(GBytes) bytes = kiln_xml_serialise(xml);
  assert_bytes_are(bytes, text);
}

static void test_round_trip(void)
{
  const char *text = "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!DOCTYPE a SYSTEM \"x.dtd\" [<!-- <b> -->]>\r\n"
                     "<a  x = '1>&amp;&#65;'\r\n y=\"[\"><!--> <c/> --><?pi <d>?>\r\n"
                     "\t<b></b><c /><d> t &lt; <![CDATA[<e>]]> </d>\r\n</a >\r\n<!-- end -->";
  g_autoptr(KilnXml) xml = parse(text, NULL);
  assert_saves_as(xml, text);

  KilnNode root = kiln_xml_root(xml), last = kiln_xml_child(xml, root, "D");
  g_assert_cmpstr(kiln_xml_attribute(xml, root, "x"), ==, "1>&A");
  g_assert_cmpstr(kiln_xml_text(xml, last), ==, "t < <e>");
  g_assert_cmpint(kiln_xml_origin(xml, root).line, ==, 3);
  g_assert_cmpint(kiln_xml_origin(xml, last).line, ==, 5);
}

static void test_edits_keep_layout(void)
{
  g_autoptr(KilnXml) xml = parse(
      "<a>\r\n\t<!-- b -->\r\n\t<b/>\r\n\t<c  x = '1' y=\"2\">old<!-- why --></c>\r\n\t<d/>\r\n</a>", NULL);
  KilnNode root = kiln_xml_root(xml), c = kiln_xml_child(xml, root, "c"), d = kiln_xml_child(xml, root, "d");
  kiln_xml_remove(xml, kiln_xml_child(xml, root, "b"));
  kiln_xml_set_attribute(xml, c, "x", "it's");
  kiln_xml_set_attribute(xml, c, "y", NULL);
  kiln_xml_set_attribute(xml, c, "z", "<");
  kiln_xml_set_text(xml, c, "a&b");
  KilnNode added = kiln_xml_insert(xml, d, 0, "<e>\n\t<f/>\n</e>", NULL);

  assert_saves_as(xml, "<a>\r\n\t<!-- b -->\r\n\t<c  x = 'it&#39;s' z=\"&lt;\">a&amp;b<!-- why --></c>\r\n"
                       "\t<d>\r\n\t\t<e>\r\n\t\t\t<f/>\r\n\t\t</e>\r\n\t</d>\r\n</a>");
  g_autofree char *source = kiln_xml_dup_source(xml, added);
  g_assert_cmpstr(source, ==, "<e>\n\t<f/>\n</e>");
  g_assert_cmpstr(kiln_xml_attribute(xml, c, "x"), ==, "it's");

  kiln_xml_renumber_lines(xml);
  g_assert_cmpint(kiln_xml_origin(xml, c).line, ==, 3);
  g_assert_cmpint(kiln_xml_origin(xml, kiln_xml_first_child(xml, added)).line, ==, 6);
}

static void list_nodes(const KilnXml *xml, KilnNode node, GArray *nodes, GString *outline)
{
  g_array_append_val(nodes, node);
  g_string_append_printf(outline, "%s(", kiln_xml_attribute(xml, node, "n"));
  for (KilnNode child = kiln_xml_first_child(xml, node); child != 0; child = kiln_xml_next(xml, child))
    list_nodes(xml, child, nodes, outline);
  g_string_append_c(outline, ')');
}

static void edit_at_random(KilnXml *xml, const GArray *nodes, GRand *chance)
{
  KilnNode node = g_array_index(nodes, KilnNode, g_rand_int_range(chance, 1, (int)nodes->len));
  g_autofree char *name = g_strdup_printf("%u", g_rand_int(chance));
  g_autofree char *source = g_strdup_printf("<e n='%s'><e n='x'/><e n='y'/></e>", name);
  int kind = g_rand_int_range(chance, 0, 6);
  if (kind == 0)
    kiln_xml_set_attribute(xml, node, "n", name);
  else if (kind == 1)
    kiln_xml_remove(xml, node);
  else if (kind == 2)
    kiln_xml_insert(xml, kiln_xml_parent(xml, node), node, source, NULL);
  else if (kind == 3)
    kiln_xml_insert(xml, node, node, source, NULL);
  else if (kind == 4)
    kiln_xml_insert(xml, kiln_xml_parent(xml, node), 0, source, NULL);
  else
    g_assert_cmpuint(kiln_xml_insert(xml, node, 0, "<e><e/><broken", NULL), ==, 0);
}

/* Writing passes over runs of unedited siblings, wherever they begin and end. */
static void test_random_edits_are_all_written(void)
{
  g_autoptr(GString) text = g_string_new("<e n='root'>");
  for (int i = 0; i < 20; i++)
    g_string_append_printf(text, "\n <e n='%d'><e n='a'/> <e n='b'><e n='c'/></e><e n='d'/></e>", i);
  g_string_append(text, "</e>");

  for (guint32 seed = 0; seed < 100; seed++) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
    g_autoptr(KilnXml) xml = parse(text->str, NULL);
    for (int step = 0; step < 12; step++) {
      g_autoptr(GBytes) bytes = kiln_xml_serialise(xml);
      g_autoptr(KilnXml) written = kiln_xml_parse("a.xml", bytes, NULL);
      g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(KilnNode));
      g_autoptr(GString) expected = g_string_new(NULL), found = g_string_new(NULL);
      list_nodes(written, kiln_xml_root(written), nodes, found);
      list_nodes(xml, kiln_xml_root(xml), g_array_set_size(nodes, 0), expected);
      g_assert_cmpstr(found->str, ==, expected->str);
      edit_at_random(xml, nodes, chance);
    }
  }
}

static void test_other_encodings(void)
{
  const char *encodings[] = {"ISO-8859-1", "UTF-16LE", "UTF-16BE"};
  for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
    g_autofree char *text = g_strdup_printf("%s<?xml version='1.0' encoding='%s'?><a>é</a>",
                                            i > 0 ? "\xEF\xBB\xBF" : "", i > 0 ? "UTF-16" : encodings[i]);
    gsize size;
    char *data = g_convert(text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    g_autoptr(KilnXml) xml = kiln_xml_parse("a.xml", bytes, NULL);
    g_autoptr(GBytes) unchanged = kiln_xml_serialise(xml);
    g_assert_true(g_bytes_equal(bytes, unchanged));
    g_assert_cmpstr(kiln_xml_text(xml, kiln_xml_root(xml)), ==, "é");

    kiln_xml_set_text(xml, kiln_xml_root(xml), "éЖ");
    g_autoptr(GBytes) changed = kiln_xml_serialise(xml);
    g_autoptr(KilnXml) again = kiln_xml_parse("a.xml", changed, NULL);
    g_assert_cmpstr(kiln_xml_text(again, kiln_xml_root(again)), ==, "éЖ");
  }
}

static void assert_encoded(const char *text, const char *encoding, const char *expected)
{
  g_autoptr(GBytes) bytes = kiln_xml_encode(g_string_new(text), encoding);
  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), expected, strlen(expected));
}

static void test_what_an_encoding_lacks(void)
{
  assert_encoded("éЖ", "ISO-8859-1", "\xE9&#1046;");
  assert_encoded("é\xFF", "ISO-8859-1", "\xE9&#65533;");
  assert_encoded("é\xFC<", "ISO-8859-1", "\xE9&#65533;<");
  assert_encoded("é\xC3", "ISO-8859-1", "\xE9&#65533;");
  assert_encoded("éЖ", "no-such-encoding", "éЖ");
}

static void test_errors_have_lines(void)
{
  const struct {
    const char *text;
    int line;
  } cases[] = {
      {"", 1},
      {"<a>\n<b>\n</a>", 3},
      {"<a>\n\n<b x=1/></a>", 3},
      {"<a>\n&unknown;</a>", 2},
      {"<a/>\n<b/>", 2},
      {"<a>\n\xE9t\xE9 indien</a>", 2},
      {"<!DOCTYPE a [\n<!ENTITY x SYSTEM 'other.xml'>]><a>&x;</a>", 2},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(cases[i].text, &error));
    g_assert_cmpstr(kiln_error_get_origin(error).path, ==, "a.xml");
    g_assert_cmpint(kiln_error_get_origin(error).line, ==, cases[i].line);
  }
}

static void test_lines_beyond_16_bits(void)
{
  g_autoptr(GString) text = g_string_new("<a>");
  for (int i = 0; i < 70000; i++)
    g_string_append(text, "<b/>\n");
  g_autoptr(KilnXml) xml = parse(g_string_append(text, "<c/></a>")->str, NULL);
  g_assert_cmpint(kiln_xml_origin(xml, kiln_xml_child(xml, kiln_xml_root(xml), "c")).line, ==, 70001);
}

void add_xml_tests(void)
{
  g_test_add_func("/xml/round-trip", test_round_trip);
  g_test_add_func("/xml/edits-keep-layout", test_edits_keep_layout);
  g_test_add_func("/xml/random-edits-are-all-written", test_random_edits_are_all_written);
  g_test_add_func("/xml/other-encodings", test_other_encodings);
  g_test_add_func("/xml/what-an-encoding-lacks", test_what_an_encoding_lacks);
  g_test_add_func("/xml/errors-have-lines", test_errors_have_lines);
  g_test_add_func("/xml/lines-beyond-16-bits", test_lines_beyond_16_bits);
}
