/* From a page's XML to its widgets. */
#include "runtime/gui/page-private.h"

typedef struct Reader Reader;
struct Reader {
  KilnPage *page;
  const KilnXml *xml;
  float units;
  const Reader *includer;
};

static void read_children(const Reader *reader, KilnNode node, KilnWidget *widget);

G_GNUC_PRINTF(3, 4) static void complain(const Reader *reader, KilnNode node, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  kiln_problems_add(reader->page->kit->desc.problems, KILN_SEVERITY_ERROR, kiln_xml_origin(reader->xml, node),
                    "%s", text);
}

static const char *get_path(const Reader *reader)
{
  return kiln_xml_origin(reader->xml, kiln_xml_root(reader->xml)).path;
}

/* The root's own, or else the game's. */
static KilnGuiUnits read_units(const KilnGuiKit *kit, const KilnXml *xml)
{
  const char *text = kiln_xml_attribute(xml, kiln_xml_root(xml), "units");
  KilnGuiValue pair;
  if (text == NULL || !kiln_gui_value_parse(KILN_GUI_UNITS, text, 1, &pair, NULL) ||
      pair.extent != KILN_EXTENT_UNITS)
    return kit->units;
  return (KilnGuiUnits){(float)pair.numbers[0], (float)pair.numbers[1], kit->units.is_letterboxed};
}

/* The element is a `kind`. An Include takes from the root of its page only what it does not set itself. */
static void read_attributes(const Reader *reader, KilnNode node, KilnWidgetKind kind, KilnWidget *widget)
{
  const KilnGuiKit *kit = reader->page->kit;
  const char *name = NULL, *text = NULL;
  while (kiln_xml_next_attribute(reader->xml, node, &name, &text)) {
    int attribute = kiln_gui_attribute_find(kind, name);
    if (kind == KILN_WIDGET_PAGE && strcmp(name, "version") == 0)
      continue;
    if (attribute < 0) {
      g_autofree char *complaint = kiln_gui_attribute_dup_complaint((int)kind, name);
      complain(reader, node, "%s", complaint);
      continue;
    }
    KilnGuiValue value;
    if (!kiln_widget_kind_has(widget->kind, attribute) || widget->own[attribute] != NULL ||
        !kiln_gui_read_value(kit->desc.vfs, kit->desc.problems, kiln_xml_origin(reader->xml, node), attribute,
                             kiln_gui_attribute_get_written(attribute, text), reader->units, &value))
      continue;
    if (attribute == KILN_GUI_STYLE && text[0] != '\0' && kiln_styles_find(kit->styles, text) == NULL)
      complain(reader, node, _("there is no style called “%s”"), text);
    kiln_widget_set(widget, attribute, &value);
    kiln_gui_value_clear(&value);
  }
  if (kiln_xml_text(reader->xml, node)[0] != '\0')
    complain(reader, node, _("words go in an attribute, as in <Label text=\"Hello\"/>"));
}

static KilnXml *load_page_xml(KilnGuiKit *kit, const char *name, GError **error)
{
  g_autofree char *path = kiln_gui_attribute_dup_path(KILN_GUI_PAGE, name);
  g_autoptr(KilnXml) xml = kiln_xml_load(kit->desc.vfs, path, "Page", error);
  if (xml == NULL || !kiln_xml_expect_version(xml, "version", KILN_GUI_FORMAT, error))
    return NULL;
  return g_steal_pointer(&xml);
}

static void read_included(const Reader *reader, KilnNode node, KilnWidget *widget)
{
  KilnGuiKit *kit = reader->page->kit;
  const char *name = kiln_widget_get_text(widget, KILN_GUI_PAGE);
  if (name[0] == '\0') {
    complain(reader, node, _("<Include> needs a page"));
    return;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnXml) xml = load_page_xml(kit, name, &error);
  if (xml == NULL) {
    kiln_problems_add_error(kit->desc.problems, error, widget->origin);
    return;
  }
  Reader inner = {reader->page, xml, read_units(kit, xml).height, reader};
  for (const Reader *outer = reader; outer != NULL; outer = outer->includer)
    if (get_path(outer) == get_path(&inner)) {
      complain(reader, node, _("the page “%s” includes itself"), name);
      return;
    }
  read_attributes(&inner, kiln_xml_root(xml), KILN_WIDGET_PAGE, widget);
  read_children(&inner, kiln_xml_root(xml), widget);
}

static void keep_prototype(const Reader *reader, KilnNode node, KilnWidget *prototype)
{
  const char *name = kiln_widget_get_text(prototype, KILN_GUI_NAME);
  const KilnWidget *earlier = g_hash_table_lookup(reader->page->prototypes, name);
  if (name[0] == '\0' || prototype->children->len != 1)
    complain(reader, node, _("<Prototype> needs a name, and exactly one widget inside"));
  else if (earlier == NULL) {
    g_hash_table_insert(reader->page->prototypes, g_strdup(name), prototype);
    return;
  } else if (earlier->origin.path != prototype->origin.path ||
             earlier->origin.line != prototype->origin.line || reader->includer == NULL)
    complain(reader, node, _("there already is a prototype called “%s”"), name);
  kiln_widget_remove(prototype);
}

static void read_widget(const Reader *reader, KilnNode node, KilnWidgetKind kind, KilnWidget *parent)
{
  KilnWidget *widget = kiln_widget_new(reader->page, kind, kiln_xml_origin(reader->xml, node));
  widget->node = reader->includer == NULL ? node : 0;
  read_attributes(reader, node, kind, widget);
  if (kind != KILN_WIDGET_PROTOTYPE)
    kiln_widget_append(parent, widget);
  read_children(reader, node, widget);
  if (kind == KILN_WIDGET_INCLUDE)
    read_included(reader, node, widget);
  if (kind == KILN_WIDGET_PROTOTYPE)
    keep_prototype(reader, node, widget);
}

static void read_children(const Reader *reader, KilnNode node, KilnWidget *widget)
{
  KilnWidgetKind parent_kind = node == kiln_xml_root(reader->xml) ? KILN_WIDGET_PAGE : widget->kind;
  KILN_XML_FOREACH (child, reader->xml, node) {
    const char *name = kiln_xml_name(reader->xml, child);
    int kind = kiln_widget_kind_find(name);
    if (kind < 0) {
      g_autofree char *complaint = kiln_widget_kind_dup_complaint(name);
      complain(reader, child, "%s", complaint);
    } else if (!kiln_widget_kind_accepts(parent_kind, kind))
      complain(reader, child, _("<%s> cannot hold <%s>"), kiln_widget_kinds[parent_kind].name, name);
    else if (kiln_widget_has_room(widget, 1, 1))
      read_widget(reader, child, kind, widget);
    else {
      complain(reader, child, _("a page holds at most %d widgets, %d deep"), KILN_MAX_WIDGETS,
               KILN_MAX_WIDGET_DEPTH);
      return;
    }
  }
}

void kiln_page_read(KilnPage *page, const KilnXml *xml)
{
  KilnNode root = kiln_xml_root(xml);
  page->units = read_units(page->kit, xml);
  Reader reader = {page, xml, page->units.height};
  page->root = kiln_widget_new(page, KILN_WIDGET_PAGE, kiln_xml_origin(xml, root));
  page->root->node = root;
  read_attributes(&reader, root, KILN_WIDGET_PAGE, page->root);
  read_children(&reader, root, page->root);

  const char *first = kiln_widget_get_text(page->root, KILN_GUI_FIRST_FOCUS);
  if (first[0] == '\0')
    return;
  page->focus = kiln_widget_find(page->root, first);
  if (page->focus == NULL)
    complain(&reader, root, _("no widget has the id “%s”"), first);
  else
    kiln_widget_restyle(page->focus);
}

KilnPage *kiln_page_load(KilnGuiKit *kit, const char *name, GError **error)
{
  g_autoptr(KilnXml) xml = load_page_xml(kit, name, error);
  return xml != NULL ? kiln_page_new(kit, xml, error) : NULL;
}
