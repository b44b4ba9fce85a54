/* Pages and styles are checked by loading them, and then by following what they name. */
#include "editor/check/checker.h"

#include "editor/gui/suggestions.h"
#include "runtime/gui/page-private.h"

typedef struct {
  KilnChecker *checker;
  GPtrArray *functions;
} Check;

static gboolean lists(GPtrArray *names, const char *name)
{
  return g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
}

static void check_value(const Check *check, KilnGuiAttribute attribute, const char *text, KilnOrigin origin)
{
  KilnChecker *checker = check->checker;
  KilnGuiType type = kiln_gui_attributes[attribute].type;
  if (type == KILN_GUI_TYPE_HANDLER && !lists(check->functions, text))
    kiln_problems_add(checker->problems, KILN_SEVERITY_WARNING, origin,
                      _("no script under gui/ has a function “%s”"), text);
  if (attribute != KILN_GUI_PICTURE && attribute != KILN_GUI_ICON)
    return;
  g_autofree char *path = kiln_gui_attribute_dup_path(attribute, text);
  if (kiln_vfs_exists(checker->vfs, path))
    kiln_check_file(checker, KILN_FILE_TEXTURE, (KilnReference){g_intern_string(path), origin});
}

static void check_element(const Check *check, const KilnXml *xml, KilnNode node)
{
  int kind = kiln_widget_kind_find(kiln_xml_name(xml, node));
  const char *name = NULL, *text = NULL;
  while (kiln_xml_next_attribute(xml, node, &name, &text)) {
    int attribute = kind >= 0 ? kiln_gui_attribute_find(kind, name) : kiln_gui_attribute_find_styled(name);
    if (attribute >= 0 && text[0] != '\0')
      check_value(check, attribute, text, kiln_xml_origin(xml, node));
  }
  KILN_XML_FOREACH (child, xml, node)
    check_element(check, xml, child);
}

/* Ids within a prototype, or within a widget that has one, are its own: a script can look for them there. */
static void check_ids(KilnProblems *problems, const KilnXml *xml, KilnNode parent, GHashTable *taken)
{
  KILN_XML_FOREACH (node, xml, parent) {
    const char *id = kiln_xml_attribute(xml, node, "id");
    if (id != NULL && *id != '\0' && !g_hash_table_add(taken, (gpointer)id))
      kiln_problems_add(problems, KILN_SEVERITY_WARNING, kiln_xml_origin(xml, node),
                        _("an earlier widget has the id “%s”, and is the one that the page finds"), id);
    g_autoptr(GHashTable) own =
        id != NULL || kiln_xml_is(xml, node, "Prototype") ? g_hash_table_new(g_str_hash, g_str_equal) : NULL;
    check_ids(problems, xml, node, own != NULL ? own : taken);
  }
}

void kiln_check_pages(KilnChecker *checker)
{
  /* Pyrogenesis keeps a GUI of another format in the same folder. */
  if (kiln_vfs_is_pyrogenesis(checker->vfs))
    return;
  g_autoptr(KilnGuiKit) kit =
      kiln_gui_kit_new(&(KilnGuiKitDesc){.vfs = checker->vfs, .problems = checker->problems});
  g_autoptr(GPtrArray) functions = kiln_gui_suggest(checker->vfs, KILN_GUI_ON_CLICK);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(checker->vfs, "gui/", ".xml");
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    gboolean is_page = g_str_has_prefix(path, KILN_PAGE_FOLDER);
    if (!is_page && !g_str_has_prefix(path, KILN_STYLE_FOLDER))
      continue;
    g_autoptr(GError) error = NULL;
    g_autoptr(KilnXml) xml = kiln_xml_load(checker->vfs, path, is_page ? "Page" : "Styles", &error);
    if (xml != NULL && is_page) {
      g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
      check_ids(checker->problems, xml, kiln_xml_root(xml), ids);
      kiln_page_free(kiln_page_new(kit, xml, &error));
    }
    if (error != NULL)
      kiln_problems_add_error(checker->problems, error, (KilnOrigin){g_intern_string(path)});
    else
      check_element(&(Check){checker, functions}, xml, kiln_xml_root(xml));
  }
}
