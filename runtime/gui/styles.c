#include "runtime/gui/styles.h"

#include "runtime/base/builtin.h"
#include "runtime/gui/kit.h"

enum {
  MAX_ANCESTORS = 16
};

typedef struct {
  KilnWidgetState state;
  KilnGuiAttribute attribute;
  KilnGuiValue value;
} Rule;

struct KilnStyle {
  char *name, *parent_name;
  KilnOrigin origin;
  GArray *rules; /* Rule, by state. */
  const KilnStyle *parent, *built_in;
};

struct KilnStyles {
  GHashTable *built_in, *own; /* Name to KilnStyle. */
};

typedef struct {
  KilnVfs *vfs;
  KilnProblems *problems;
  const KilnXml *xml;
  float units;
} Reader;

static void clear_rule(gpointer rule)
{
  kiln_gui_value_clear(&((Rule *)rule)->value);
}

static void free_style(gpointer data)
{
  KilnStyle *style = data;
  g_array_unref(style->rules);
  g_free(style->name);
  g_free(style->parent_name);
  g_free(style);
}

static gboolean has_font(KilnVfs *vfs, const char *name)
{
  g_autoptr(KilnFonts) fonts = kiln_fonts_new(vfs, NULL);
  return kiln_fonts_has(fonts, name);
}

gboolean kiln_gui_read_value(KilnVfs *vfs, KilnProblems *problems, KilnOrigin origin,
                             KilnGuiAttribute attribute, const char *text, float units, KilnGuiValue *value)
{
  g_autoptr(GError) error = NULL;
  if (!kiln_gui_value_parse(attribute, text, units, value, &error)) {
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, origin, "%s", kiln_error_get_text(error));
    return FALSE;
  }
  if (kiln_gui_attributes[attribute].type == KILN_GUI_TYPE_FILE && text[0] != '\0' &&
      attribute != KILN_GUI_PAGE) {
    g_autofree char *path = kiln_gui_attribute_dup_path(attribute, text);
    if (!kiln_vfs_exists(vfs, path))
      kiln_problems_add(problems, KILN_SEVERITY_ERROR, origin, _("%s: no such file"), path);
  }
  if (attribute == KILN_GUI_FONT && text[0] != '\0' && !has_font(vfs, text))
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, origin, _("there is no file “fonts/%s.ttf”"), text);
  return TRUE;
}

static void read_rules(const Reader *reader, KilnNode node, KilnWidgetState state, KilnStyle *style)
{
  KilnOrigin origin = kiln_xml_origin(reader->xml, node);
  const char *name = NULL, *text = NULL;
  while (kiln_xml_next_attribute(reader->xml, node, &name, &text)) {
    if (state == KILN_STATE_NORMAL && (strcmp(name, "name") == 0 || strcmp(name, "parent") == 0))
      continue;
    int attribute = kiln_gui_attribute_find_styled(name);
    Rule rule = {state, attribute};
    if (attribute < 0) {
      g_autofree char *complaint = kiln_gui_attribute_dup_complaint(-1, name);
      kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, origin, "%s", complaint);
    } else if (kiln_gui_read_value(reader->vfs, reader->problems, origin, attribute, text, reader->units,
                                   &rule.value))
      g_array_append_val(style->rules, rule);
  }
}

static int compare_rules(gconstpointer a, gconstpointer b)
{
  return (int)((const Rule *)a)->state - (int)((const Rule *)b)->state;
}

static KilnStyle *read_style(const Reader *reader, KilnNode node, const char *name)
{
  const KilnXml *xml = reader->xml;
  KilnStyle *style = g_new0(KilnStyle, 1);
  style->name = g_strdup(name);
  style->parent_name = g_strdup(kiln_xml_attribute(xml, node, "parent"));
  style->origin = kiln_xml_origin(xml, node);
  style->rules = g_array_new(FALSE, FALSE, sizeof(Rule));
  g_array_set_clear_func(style->rules, clear_rule);

  read_rules(reader, node, KILN_STATE_NORMAL, style);
  KILN_XML_FOREACH (child, xml, node) {
    int state = kiln_widget_state_find(kiln_xml_name(xml, child));
    if (state > KILN_STATE_NORMAL)
      read_rules(reader, child, state, style);
    else
      kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, kiln_xml_origin(xml, child),
                        _("<%s> is not a state; those are Checked, Focused, Hover, Pressed and Disabled"),
                        kiln_xml_name(xml, child));
  }
  g_array_sort(style->rules, compare_rules);
  return style;
}

static void read_file(Reader reader, GHashTable *styles)
{
  const KilnXml *xml = reader.xml;
  KilnNode root = kiln_xml_root(xml);
  const char *units = kiln_xml_attribute(xml, root, "units");
  KilnGuiValue pair;
  if (units != NULL &&
      kiln_gui_read_value(reader.vfs, reader.problems, kiln_xml_origin(xml, root), KILN_GUI_UNITS, units, 1,
                          &pair) &&
      pair.extent == KILN_EXTENT_UNITS)
    reader.units = (float)pair.numbers[1];

  KILN_XML_FOREACH (node, xml, root) {
    KilnOrigin origin = kiln_xml_origin(xml, node);
    const char *name = kiln_xml_attribute(xml, node, "name");
    if (!kiln_xml_is(xml, node, "Style") || name == NULL || name[0] == '\0') {
      kiln_problems_add(reader.problems, KILN_SEVERITY_ERROR, origin, _("expected <Style> with a name"));
      continue;
    }
    const KilnStyle *earlier = g_hash_table_lookup(styles, name);
    if (earlier != NULL && earlier->origin.path == origin.path)
      kiln_problems_add(reader.problems, KILN_SEVERITY_WARNING, origin,
                        _("the style “%s” is already on line %d"), name, earlier->origin.line);
    KilnStyle *style = read_style(&reader, node, name);
    g_hash_table_replace(styles, style->name, style);
  }
}

static int compare_by_mod(gconstpointer a, gconstpointer b, gpointer vfs)
{
  return kiln_vfs_find(vfs, *(const char *const *)a) - kiln_vfs_find(vfs, *(const char *const *)b);
}

static gboolean has_too_many_ancestors(const KilnStyle *style)
{
  for (int count = 0; style != NULL; style = style->parent)
    if (count++ > MAX_ANCESTORS)
      return TRUE;
  return FALSE;
}

static void link_styles(KilnStyles *styles, KilnProblems *problems)
{
  g_autoptr(GPtrArray) names = kiln_styles_list_names(styles);
  for (guint i = 0; i < names->len; i++) {
    KilnStyle *style = g_hash_table_lookup(styles->own, names->pdata[i]);
    if (style == NULL)
      continue;
    style->built_in = g_hash_table_lookup(styles->built_in, style->name);
    if (style->parent_name == NULL || style->parent_name[0] == '\0')
      continue;
    style->parent = kiln_styles_find(styles, style->parent_name);
    if (style->parent == NULL)
      kiln_problems_add(problems, KILN_SEVERITY_ERROR, style->origin, _("there is no style called “%s”"),
                        style->parent_name);
  }
  for (guint i = 0; i < names->len; i++) {
    KilnStyle *style = g_hash_table_lookup(styles->own, names->pdata[i]);
    if (!has_too_many_ancestors(style))
      continue;
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, style->origin,
                      _("the parents of the style “%s” go round in a circle, or are more than %d"),
                      style->name, MAX_ANCESTORS);
    style->parent = NULL;
  }
}

KilnStyles *kiln_styles_load(KilnVfs *vfs, float units, KilnProblems *problems)
{
  KilnStyles *styles = g_new0(KilnStyles, 1);
  styles->built_in = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_style);
  styles->own = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_style);

  g_autoptr(GBytes) bytes = kiln_builtin_read("gui/styles.xml");
  g_autoptr(KilnXml) built_in = kiln_xml_parse("styles.xml", bytes, NULL);
  read_file((Reader){vfs, problems, built_in, KILN_STANDARD_HEIGHT}, styles->built_in);
  GHashTableIter iterator;
  gpointer style;
  for (g_hash_table_iter_init(&iterator, styles->built_in); g_hash_table_iter_next(&iterator, NULL, &style);)
    ((KilnStyle *)style)->origin = (KilnOrigin){0};

  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_STYLE_FOLDER, ".xml");
  g_ptr_array_sort_with_data(paths, compare_by_mod, vfs);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(KilnXml) xml = kiln_xml_load(vfs, paths->pdata[i], "Styles", &error);
    if (xml != NULL && kiln_xml_expect_version(xml, "version", KILN_GUI_FORMAT, &error))
      read_file((Reader){vfs, problems, xml, units}, styles->own);
    else
      kiln_problems_add_error(problems, error, (KilnOrigin){g_intern_string(paths->pdata[i])});
  }
  link_styles(styles, problems);
  return styles;
}

void kiln_styles_free(KilnStyles *styles)
{
  g_hash_table_unref(styles->own);
  g_hash_table_unref(styles->built_in);
  g_free(styles);
}

const KilnStyle *kiln_styles_find(const KilnStyles *styles, const char *name)
{
  const KilnStyle *own = g_hash_table_lookup(styles->own, name);
  return own != NULL ? own : g_hash_table_lookup(styles->built_in, name);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *kiln_styles_list_names(const KilnStyles *styles)
{
  GPtrArray *names = g_ptr_array_new();
  GHashTableIter iterator;
  gpointer name;
  for (g_hash_table_iter_init(&iterator, styles->own); g_hash_table_iter_next(&iterator, &name, NULL);)
    g_ptr_array_add(names, name);
  for (g_hash_table_iter_init(&iterator, styles->built_in); g_hash_table_iter_next(&iterator, &name, NULL);)
    if (!g_hash_table_contains(styles->own, name))
      g_ptr_array_add(names, name);
  g_ptr_array_sort(names, compare_names);
  return names;
}

KilnOrigin kiln_style_get_origin(const KilnStyle *style)
{
  return style->origin;
}

void kiln_style_apply(const KilnStyle *style, guint states, const KilnGuiValue **values)
{
  if (style == NULL)
    return;
  kiln_style_apply(style->built_in, states, values);
  kiln_style_apply(style->parent, states, values);
  for (guint i = 0; i < style->rules->len; i++) {
    const Rule *rule = &g_array_index(style->rules, Rule, i);
    if (rule->state == KILN_STATE_NORMAL || ((states >> rule->state) & 1))
      values[rule->attribute] = &rule->value;
  }
}
