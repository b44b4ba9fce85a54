#include "editor/gui/page-edit.h"

#include "runtime/gui/value.h"
#include "shared/base/number.h"
#include "shared/formats/image.h"

#include <math.h>

int kiln_node_get_kind(const KilnXml *xml, KilnNode node)
{
  return node != 0 ? kiln_widget_kind_find(kiln_xml_name(xml, node)) : -1;
}

gboolean kiln_node_is_within(const KilnXml *xml, KilnNode node, KilnNode ancestor)
{
  while (node != 0 && node != ancestor)
    node = kiln_xml_parent(xml, node);
  return node != 0;
}

static KilnNode find_child_before(const KilnXml *xml, KilnSpot spot)
{
  KilnNode previous = 0;
  for (KilnNode child = kiln_xml_first_child(xml, spot.parent); child != 0 && child != spot.next;
       child = kiln_xml_next(xml, child))
    previous = child;
  return previous;
}

KilnNode kiln_node_get_previous(const KilnXml *xml, KilnNode node)
{
  return find_child_before(xml, (KilnSpot){kiln_xml_parent(xml, node), node});
}

static gboolean holds(const KilnXml *xml, KilnNode parent, KilnNode node)
{
  KILN_XML_FOREACH (child, xml, parent)
    if (holds(xml, child, node))
      return TRUE;
  return parent == node;
}

gboolean kiln_node_exists(const KilnXml *xml, KilnNode node)
{
  return holds(xml, kiln_xml_root(xml), node);
}

const char *kiln_node_get_caption(const KilnXml *xml, KilnNode node)
{
  static const char *const keys[] = {"id",   "name",     "text",  "page",  "picture",
                                     "icon", "template", "actor", "video", "style"};
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    if (kiln_xml_attribute(xml, node, keys[i]) != NULL)
      return kiln_xml_attribute(xml, node, keys[i]);
  return "";
}

gboolean kiln_page_accepts(const KilnXml *xml, KilnNode parent, int kind, KilnNode moved)
{
  int parent_kind = kiln_node_get_kind(xml, parent);
  if (parent_kind < 0 || kind < 0 || (moved != 0 && kiln_node_is_within(xml, parent, moved)))
    return FALSE;
  KilnNode first = kiln_xml_first_child(xml, parent);
  return kiln_widget_kind_accepts(parent_kind, kind) &&
         (parent_kind != KILN_WIDGET_PROTOTYPE || first == 0 || first == moved);
}

KilnSpot kiln_page_find_spot(const KilnXml *xml, KilnNode near, int kind)
{
  int near_kind = kiln_node_get_kind(xml, near);
  gboolean is_leaf =
      near_kind > KILN_WIDGET_LIST && near_kind < KILN_WIDGET_OPTION && kind != KILN_WIDGET_OPTION;
  if (!is_leaf && kiln_page_accepts(xml, near, kind, 0))
    return (KilnSpot){near};
  for (; near != 0; near = kiln_xml_parent(xml, near))
    if (kiln_page_accepts(xml, kiln_xml_parent(xml, near), kind, 0))
      return (KilnSpot){kiln_xml_parent(xml, near), kiln_xml_next(xml, near)};
  return (KilnSpot){0};
}

static KilnNode insert(KilnArtEdit edit, KilnSpot spot, const char *source)
{
  KilnNode previous = find_child_before(edit.document->xml, spot);
  gboolean is_first = previous == 0 && spot.next != 0;
  return kiln_transaction_insert(edit.transaction, edit.document, spot.parent,
                                 is_first ? spot.parent : previous, source, NULL);
}

/* Each prototype has ids of its own. */
static gboolean is_taken(const KilnXml *xml, KilnNode scope, const char *key, const char *name,
                         KilnNode except)
{
  KILN_XML_FOREACH (child, xml, scope) {
    if (child != except && g_strcmp0(kiln_xml_attribute(xml, child, key), name) == 0)
      return TRUE;
    if (!kiln_xml_is(xml, child, "Prototype") && is_taken(xml, child, key, name, except))
      return TRUE;
  }
  return FALSE;
}

static void make_names_unique(KilnArtEdit edit, KilnNode node)
{
  const KilnXml *xml = edit.document->xml;
  KilnNode scope = kiln_xml_parent(xml, node);
  while (scope != kiln_xml_root(xml) && !kiln_xml_is(xml, scope, "Prototype"))
    scope = kiln_xml_parent(xml, scope);
  const char *key = kiln_xml_is(xml, node, "Prototype") ? "name" : "id";
  g_autofree char *name = g_strdup(kiln_xml_attribute(xml, node, key));
  gsize stem = name != NULL ? strlen(name) : 0;
  while (stem > 0 && g_ascii_isdigit(name[stem - 1]))
    stem--;
  for (int number = 2; name != NULL && is_taken(xml, scope, key, name, node); number++) {
    g_autofree char *taken = g_steal_pointer(&name);
    name = g_strdup_printf("%.*s%d", (int)stem, taken, number);
  }
  if (g_strcmp0(name, kiln_xml_attribute(xml, node, key)) != 0)
    kiln_transaction_set_attribute(edit.transaction, edit.document, node, key, name);
  KILN_XML_FOREACH (child, xml, node)
    make_names_unique(edit, child);
}

KilnNode kiln_page_edit_insert(KilnArtEdit edit, KilnSpot spot, const char *source)
{
  KilnNode node = insert(edit, spot, source);
  if (node != 0)
    make_names_unique(edit, node);
  return node;
}

KilnNode kiln_page_edit_move(KilnArtEdit edit, KilnNode node, KilnSpot spot)
{
  const KilnXml *xml = edit.document->xml;
  if (spot.parent == kiln_xml_parent(xml, node) &&
      (spot.next == node || spot.next == kiln_xml_next(xml, node)))
    return node;
  g_autofree char *source = kiln_transaction_take(edit.transaction, edit.document, node);
  return insert(edit, spot, source);
}

void kiln_page_edit_set(KilnArtEdit edit, KilnNode node, KilnGuiAttribute attribute, const char *text)
{
  const KilnXml *xml = edit.document->xml;
  const char *name = kiln_gui_attributes[attribute].name, *old = kiln_xml_attribute(xml, node, name);
  if (g_strcmp0(old, text) == 0)
    return;
  const char *first_focus =
      kiln_xml_attribute(xml, kiln_xml_root(xml), kiln_gui_attributes[KILN_GUI_FIRST_FOCUS].name);
  gboolean renames_focus = attribute == KILN_GUI_ID && old != NULL && g_strcmp0(old, first_focus) == 0;
  kiln_transaction_set_attribute(edit.transaction, edit.document, node, name, text);
  if (renames_focus)
    kiln_page_edit_set(edit, kiln_xml_root(xml), KILN_GUI_FIRST_FOCUS, text);
}

/* A number in braces is a length in the standard units. */
static const char *const starters[KILN_N_WIDGET_KINDS] = {
    [KILN_WIDGET_PANEL] =
        "<Panel layout=\"column\" padding=\"{16}\" gap=\"{8}\" min_width=\"{240}\" min_height=\"{120}\"/>",
    [KILN_WIDGET_GROUP] = "<Group width=\"{240}\" height=\"{160}\"/>",
    [KILN_WIDGET_ROW] = "<Row gap=\"{8}\"/>",
    [KILN_WIDGET_COLUMN] = "<Column gap=\"{8}\"/>",
    [KILN_WIDGET_GRID] = "<Grid columns=\"3\" gap=\"{8}\"/>",
    [KILN_WIDGET_SCROLL] = "<Scroll min_width=\"{240}\" height=\"{160}\" gap=\"{8}\"/>",
    [KILN_WIDGET_LIST] = "<List id=\"list\" min_width=\"{240}\" height=\"{160}\"/>",
    [KILN_WIDGET_LABEL] = "<Label text=\"Label\"/>",
    [KILN_WIDGET_IMAGE] = "<Image width=\"{96}\" height=\"{96}\"/>",
    [KILN_WIDGET_ANIMATION] = "<Animation width=\"{96}\" height=\"{96}\"/>",
    [KILN_WIDGET_BUTTON] = "<Button id=\"button\" text=\"Button\"/>",
    [KILN_WIDGET_TOGGLE] = "<Toggle id=\"toggle\" text=\"Toggle\" checked=\"true\"/>",
    [KILN_WIDGET_SLIDER] = "<Slider id=\"slider\" max=\"100\" step=\"1\" value=\"50\"/>",
    [KILN_WIDGET_CHOICE] = ("<Choice id=\"choice\">\n\t<Option value=\"first\" text=\"First\"/>\n\t<Option "
                            "value=\"second\" text=\"Second\"/>\n</Choice>"),
    [KILN_WIDGET_ENTRY] = "<Entry id=\"entry\" placeholder=\"Type here\"/>",
    [KILN_WIDGET_PROGRESS] = "<Progress id=\"progress\" value=\"0.6\"/>",
    [KILN_WIDGET_MINIMAP] = "<Minimap id=\"minimap\" width=\"{180}\" height=\"{180}\"/>",
    [KILN_WIDGET_MODEL] = "<Model id=\"model\" width=\"{180}\" height=\"{180}\"/>",
    [KILN_WIDGET_VIDEO] = "<Video id=\"video\" width=\"{320}\" height=\"{180}\"/>",
    [KILN_WIDGET_INCLUDE] = "<Include width=\"{240}\" height=\"{160}\"/>",
    [KILN_WIDGET_OPTION] = "<Option text=\"Option\"/>",
    [KILN_WIDGET_PROTOTYPE] =
        ("<Prototype name=\"item\">\n\t<Row style=\"ListItem\" gap=\"{8}\">\n\t\t<Label "
         "id=\"name\" text=\"Name\" grow=\"1\"/>\n\t</Row>\n</Prototype>"),
};

static KilnNumberText format_length(double standard, float units)
{
  return kiln_number_format(round(100 * standard * units / KILN_STANDARD_HEIGHT) / 100);
}

char *kiln_widget_dup_starter(KilnWidgetKind kind, float units)
{
  g_auto(GStrv) pieces = g_strsplit_set(starters[kind], "{}", -1);
  GString *source = g_string_new(NULL);
  for (guint i = 0; pieces[i] != NULL; i++)
    g_string_append(source,
                    i % 2 == 0 ? pieces[i] : format_length(g_ascii_strtod(pieces[i], NULL), units).text);
  return g_string_free(source, FALSE);
}

static char *dup_image_starter(KilnVfs *vfs, const char *path, const char *name, float units)
{
  const double largest_side = 400;
  g_autoptr(KilnImage) image = kiln_image_load(vfs, path, NULL);
  if (image == NULL)
    return NULL;
  double width = image->levels[0].width, height = image->levels[0].height;
  double shrink = fmin(largest_side / fmax(width, height), 1);
  return g_markup_printf_escaped("<Image picture=\"%s\" width=\"%s\" height=\"%s\"/>", name,
                                 format_length(round(width * shrink), units).text,
                                 format_length(round(height * shrink), units).text);
}

char *kiln_widget_dup_starter_for_file(KilnVfs *vfs, const char *path, float units)
{
  static const struct {
    KilnGuiAttribute attribute;
    KilnWidgetKind kind;
  } uses[] = {{KILN_GUI_PICTURE, KILN_WIDGET_IMAGE},
              {KILN_GUI_PAGE, KILN_WIDGET_INCLUDE},
              {KILN_GUI_VIDEO, KILN_WIDGET_VIDEO},
              {KILN_GUI_ACTOR, KILN_WIDGET_MODEL},
              {KILN_GUI_TEMPLATE, KILN_WIDGET_MODEL}};
  for (gsize i = 0; i < G_N_ELEMENTS(uses); i++) {
    const KilnGuiAttributeInfo *info = &kiln_gui_attributes[uses[i].attribute];
    if (!g_str_has_prefix(path, info->folder))
      continue;
    const char *relative = path + strlen(info->folder);
    g_autofree char *name =
        info->extension != NULL ? kiln_path_dup_without_extension(relative) : g_strdup(relative);
    if (uses[i].kind == KILN_WIDGET_IMAGE)
      return dup_image_starter(vfs, path, name, units);
    g_autofree char *plain = kiln_widget_dup_starter(uses[i].kind, units);
    g_autofree char *ending = g_markup_printf_escaped(" %s=\"%s\"/>", info->name, name);
    GString *source = g_string_new(plain);
    g_string_replace(source, "/>", ending, 1);
    return g_string_free(source, FALSE);
  }
  return NULL;
}

int kiln_widget_source_get_kind(const char *source)
{
  g_autoptr(GBytes) bytes = g_bytes_new(source, strlen(source));
  g_autoptr(KilnXml) xml = kiln_xml_parse("", bytes, NULL);
  return xml != NULL ? kiln_node_get_kind(xml, kiln_xml_root(xml)) : -1;
}
