#include "editor/gui/style-edit.h"

#include "runtime/gui/styles.h"

#define OWN_STYLES KILN_STYLE_FOLDER "game.xml"

static GBytes *new_empty_file(void)
{
  static const char text[] =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Styles version=\"1\">\n</Styles>\n";
  return g_bytes_new_static(text, strlen(text));
}

/* NULL unless the file is sound XML. */
static KilnDocument *open_xml(KilnProject *project, const char *path)
{
  KilnDocument *document = kiln_project_get_document(project, path, NULL);
  return document != NULL && kiln_document_exists(document) && kiln_document_get_xml(document, NULL) != NULL
             ? document
             : NULL;
}

KilnStyleSource kiln_style_find_source(KilnProject *project, KilnDocument *document, const char *name)
{
  if (document == NULL) {
    KilnStyles *styles = kiln_styles_load(project->vfs, KILN_STANDARD_HEIGHT, NULL);
    const KilnStyle *style = kiln_styles_find(styles, name);
    const char *path = style != NULL ? kiln_style_get_origin(style).path : NULL;
    kiln_styles_free(styles);
    document = path != NULL ? open_xml(project, path) : NULL;
  }
  KilnStyleSource source = {document};
  const KilnXml *xml = document != NULL ? kiln_document_get_xml(document, NULL) : NULL;
  if (xml != NULL)
    KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
      if (g_strcmp0(kiln_xml_attribute(xml, node, "name"), name) == 0)
        source.node = node;
  return source;
}

KilnNode kiln_style_get_state(KilnStyleSource source, KilnWidgetState state)
{
  if (source.node == 0 || state == KILN_STATE_NORMAL)
    return source.node;
  return kiln_xml_child(source.document->xml, source.node, kiln_widget_state_names[state]);
}

KilnStyleSource kiln_style_edit_add(KilnProject *project, KilnTransaction *transaction,
                                    KilnDocument *document, const char *name)
{
  if (document == NULL)
    document = kiln_project_get_document(project, OWN_STYLES, NULL);
  if (document != NULL && !kiln_document_exists(document)) {
    g_autoptr(GBytes) starter = new_empty_file();
    kiln_transaction_write_file(transaction, document, starter);
  }
  const KilnXml *xml = document != NULL ? kiln_document_get_xml(document, NULL) : NULL;
  if (xml == NULL)
    return (KilnStyleSource){0};
  g_autofree char *source = g_markup_printf_escaped("<Style name=\"%s\"/>", name);
  return (KilnStyleSource){
      document, kiln_transaction_insert(transaction, document, kiln_xml_root(xml), 0, source, NULL)};
}

void kiln_style_edit_set(KilnTransaction *transaction, KilnStyleSource source, KilnWidgetState state,
                         KilnGuiAttribute attribute, const char *text)
{
  KilnNode node = kiln_style_get_state(source, state);
  if (node == 0 && text == NULL)
    return;
  if (node == 0) {
    g_autofree char *element = g_strdup_printf("<%s/>", kiln_widget_state_names[state]);
    node = kiln_transaction_insert(transaction, source.document, source.node, 0, element, NULL);
  }
  kiln_page_edit_set((KilnArtEdit){transaction, source.document}, node, attribute, text);
  const char *name = NULL, *value = NULL;
  if (!kiln_xml_next_attribute(source.document->xml, node, &name, &value))
    kiln_transaction_remove(transaction, source.document, node);
}

static gboolean exists(KilnVfs *vfs, const char *name)
{
  KilnStyles *styles = kiln_styles_load(vfs, KILN_STANDARD_HEIGHT, NULL);
  gboolean is_found = kiln_styles_find(styles, name) != NULL;
  kiln_styles_free(styles);
  return is_found;
}

char *kiln_style_dup_free_name(KilnVfs *vfs, const char *stem)
{
  char *name = g_strdup(stem);
  for (int number = 2; exists(vfs, name); number++) {
    g_free(name);
    name = g_strdup_printf("%s_%d", stem, number);
  }
  return name;
}

typedef void (*Visitor)(KilnDocument *document, KilnNode node, const char *key, gpointer data);

static void visit_element(KilnDocument *document, KilnNode node, const char *name, Visitor visit,
                          gpointer data)
{
  const char *key = kiln_xml_is(document->xml, node, "Style") ? "parent" : "style";
  if (g_strcmp0(kiln_xml_attribute(document->xml, node, key), name) == 0)
    visit(document, node, key, data);
  KILN_XML_FOREACH (child, document->xml, node)
    visit_element(document, child, name, visit, data);
}

/* Each widget or style under `folder` that names the style. */
static void visit_uses(KilnProject *project, const char *folder, const char *name, Visitor visit,
                       gpointer data)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(project->vfs, folder, ".xml");
  for (guint i = 0; i < paths->len; i++) {
    KilnDocument *document = open_xml(project, paths->pdata[i]);
    if (document != NULL)
      visit_element(document, kiln_xml_root(document->xml), name, visit, data);
  }
}

typedef struct {
  KilnTransaction *transaction;
  const char *name;
} Renaming;

static void rename_use(KilnDocument *document, KilnNode node, const char *key, gpointer data)
{
  const Renaming *renaming = data;
  kiln_transaction_set_attribute(renaming->transaction, document, node, key, renaming->name);
}

gboolean kiln_style_edit_rename(KilnProject *project, KilnTransaction *transaction, KilnStyleSource source,
                                const char *name, GError **error)
{
  if (name[0] == '\0')
    return kiln_fail(error, NULL, 0, _("A style needs a name"));
  if (kiln_style_find_source(project, NULL, name).node != 0)
    return kiln_fail(error, NULL, 0, _("There is already a style called “%s”"), name);
  g_autofree char *old_name = g_strdup(kiln_xml_attribute(source.document->xml, source.node, "name"));
  kiln_transaction_set_attribute(transaction, source.document, source.node, "name", name);
  visit_uses(project, KILN_PAGE_FOLDER, old_name, rename_use, &(Renaming){transaction, name});
  visit_uses(project, KILN_STYLE_FOLDER, old_name, rename_use, &(Renaming){transaction, name});
  return TRUE;
}

float kiln_style_file_get_units(KilnVfs *vfs, const KilnDocument *document)
{
  const KilnXml *xml = document != NULL ? document->xml : NULL;
  const char *text = xml != NULL ? kiln_xml_attribute(xml, kiln_xml_root(xml), "units") : NULL;
  KilnGuiValue pair;
  if (text != NULL && kiln_gui_value_parse(KILN_GUI_UNITS, text, 1, &pair, NULL) &&
      pair.extent == KILN_EXTENT_UNITS)
    return (float)pair.numbers[1];
  return kiln_gui_units_read(vfs, NULL).height;
}

static gboolean is_look(KilnGuiAttribute attribute)
{
  const KilnGuiAttributeInfo *info = &kiln_gui_attributes[attribute];
  return (info->flags & KILN_GUI_IS_STYLED) &&
         (info->group == KILN_GUI_GROUP_TEXT || info->group == KILN_GUI_GROUP_LOOK ||
          attribute == KILN_GUI_PADDING);
}

static KilnStyleSource add_style_for(KilnProject *project, KilnArtEdit edit, KilnNode node)
{
  const KilnXml *xml = edit.document->xml;
  const char *id = kiln_xml_attribute(xml, node, "id");
  g_autofree char *stem =
      id != NULL && id[0] != '\0' ? g_strdup(id) : g_ascii_strdown(kiln_xml_name(xml, node), -1);
  g_autofree char *name = kiln_style_dup_free_name(project->vfs, stem);
  KilnStyleSource source = kiln_style_edit_add(project, edit.transaction, NULL, name);
  if (source.node == 0)
    return source;
  if (kiln_xml_attribute(xml, node, "style") != NULL)
    kiln_transaction_set_attribute(edit.transaction, source.document, source.node, "parent",
                                   kiln_xml_attribute(xml, node, "style"));
  kiln_page_edit_set(edit, node, KILN_GUI_STYLE, name);
  return source;
}

gboolean kiln_style_edit_extract(KilnProject *project, KilnArtEdit edit, KilnNode node, float units)
{
  KilnStyleSource source = {0};
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++) {
    const char *text = kiln_xml_attribute(edit.document->xml, node, kiln_gui_attributes[i].name);
    KilnGuiValue value;
    if (!is_look(i) || text == NULL || !kiln_gui_value_parse(i, text, units, &value, NULL))
      continue;
    if (source.node == 0)
      source = add_style_for(project, edit, node);
    KilnGuiValue converted =
        kiln_gui_value_convert(i, &value, kiln_style_file_get_units(project->vfs, source.document));
    g_autofree char *moved = kiln_gui_value_format(i, &converted);
    kiln_gui_value_clear(&value);
    if (source.node == 0)
      return FALSE;
    kiln_style_edit_set(edit.transaction, source, KILN_STATE_NORMAL, i, moved);
    kiln_page_edit_set(edit, node, i, NULL);
  }
  return source.node != 0;
}

static void note_kind(KilnDocument *document, KilnNode node, const char *key, gpointer data)
{
  int *kind = data;
  if (*kind < 0)
    *kind = kiln_node_get_kind(document->xml, node);
}

/* The widget that it is named after, or used on, or that its parent is. */
static KilnWidgetKind guess_kind(KilnProject *project, const char *name)
{
  const int most_ancestors = 16;
  for (int i = 0; name != NULL && i < most_ancestors; i++) {
    int kind = g_ascii_isupper(name[0]) ? kiln_widget_kind_find(name) : -1;
    if (kind < 0)
      visit_uses(project, KILN_PAGE_FOLDER, name, note_kind, &kind);
    if (kind >= 0)
      return kind;
    KilnStyleSource source = kiln_style_find_source(project, NULL, name);
    name = source.node != 0 ? kiln_xml_attribute(source.document->xml, source.node, "parent") : NULL;
  }
  return KILN_WIDGET_LABEL;
}

KilnXml *kiln_style_dup_samples(KilnProject *project, const char *name)
{
  static const char *const contents[KILN_N_WIDGET_KINDS] = {
      [KILN_WIDGET_LABEL] = "text='Sample text'>",
      [KILN_WIDGET_BUTTON] = "text='Sample'>",
      [KILN_WIDGET_TOGGLE] = "text='Sample'>",
      [KILN_WIDGET_ENTRY] = "text='Sample text'>",
      [KILN_WIDGET_SLIDER] = "max='100' value='60'>",
      [KILN_WIDGET_PROGRESS] = "value='0.6'>",
      [KILN_WIDGET_CHOICE] = "min_width='180'><Option text='Sample'/>",
      [KILN_WIDGET_LIST] = ("min_width='180' selected='1'><Label style='ListItem' text='First'/><Label "
                            "style='ListItem' text='Second'/>"),
  };
  KilnWidgetKind kind = guess_kind(project, name);
  if (kind == KILN_WIDGET_PAGE || kind >= KILN_WIDGET_INCLUDE)
    kind = KILN_WIDGET_GROUP;
  const char *element = kiln_widget_kinds[kind].name, *content = contents[kind];
  if (content == NULL)
    content = kind <= KILN_WIDGET_SCROLL ? "min_width='180' min_height='80'><Label text='Sample text'/>"
                                         : "min_width='80' min_height='80'>";

  g_autofree char *escaped = g_markup_escape_text(name, -1);
  GString *text = g_string_new("<Page units='1280 720' fit='expand'><Grid anchor='centre' columns='2' "
                               "gap='28' align='centre' cell_width='300'>");
  for (int state = 0; state < KILN_N_WIDGET_STATES; state++) {
    const char *state_name = kiln_widget_state_names[state];
    g_string_append_printf(
        text,
        "<Column align='centre' gap='10'><Label text='%s' text_size='15' opacity='0.7' text_shadow='#000'/>",
        state == KILN_STATE_NORMAL ? "Normal" : state_name);
    g_string_append_printf(
        text, "<%s id='%s' style='%s' anchor='top_left' x='0' y='0' floating='false' %s%s</%s></Column>",
        element, state_name, escaped,
        state == KILN_STATE_CHECKED && kind == KILN_WIDGET_TOGGLE ? "checked='true' " : "", content, element);
  }
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(text, "</Grid></Page>"));
  return kiln_xml_parse("samples.xml", bytes, NULL);
}
