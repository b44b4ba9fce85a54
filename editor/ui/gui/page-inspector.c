/* The selected widget's own attributes, and beside them those of its style. */
#include "editor/gui/mode-script.h"
#include "editor/ui/gui/page-designer-private.h"
#include "editor/ui/widgets.h"

/* A style's picture is often opaque, and a new fill then seems to do nothing. */
static void warn_of_covered_fill(KilnPageDesigner *designer, KilnNode node)
{
  const KilnWidget *widget = kiln_board_find_widget(designer->board, node);
  const KilnXml *xml = designer->board->document->xml;
  if (widget != NULL && kiln_widget_has_text(widget, KILN_GUI_PICTURE) &&
      kiln_xml_attribute(xml, node, "picture") == NULL && kiln_xml_attribute(xml, node, "fill") == NULL)
    kiln_session_notice(designer->session, "%s",
                        _("Its style's picture lies over the fill. Use Tint, or set Picture to None"));
}

static void write_attribute(gpointer data, KilnGuiAttribute attribute, const char *text)
{
  KilnPageDesigner *designer = data;
  KilnBoard *board = designer->board;
  KilnGuiValue anchor;
  if (attribute == KILN_GUI_ANCHOR && text != NULL &&
      kiln_gui_value_parse(attribute, text, 1, &anchor, NULL)) {
    if (!kiln_page_designer_prepare(designer))
      return;
    const KilnWidget *widget = kiln_board_find_widget(board, kiln_board_get_selection(board));
    int chosen = (int)anchor.numbers[0];
    kiln_board_set_anchor(board, chosen,
                          widget != NULL && kiln_widget_get(widget, KILN_GUI_ANCHOR) == chosen);
    return;
  }

  const KilnXml *xml = board->document->xml;
  KilnNode node = designer->shown_selection;
  if (xml == NULL || !kiln_node_exists(xml, node))
    return;
  if (attribute == KILN_GUI_FILL && text != NULL)
    warn_of_covered_fill(designer, node);
  g_autofree char *step_name =
      g_strdup_printf(text != NULL ? _("Set %s of %s") : _("Reset %s of %s"),
                      _(kiln_gui_attributes[attribute].label), kiln_xml_name(xml, node));
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(designer->page, step_name, &edit))
    return;
  if (kiln_node_exists(edit.document->xml, node))
    kiln_page_edit_set(edit, node, attribute, text);
  kiln_art_page_end_edit(designer->page);
}

/* A handler with no name yet gets one like "play_click". */
static void follow_handler(gpointer data, KilnGuiAttribute handler)
{
  KilnPageDesigner *designer = data;
  KilnProject *project = kiln_art_page_get_project(designer->page);
  KilnArtEdit edit;
  if (!kiln_page_designer_prepare(designer) ||
      !kiln_art_page_begin_edit(designer->page, _("Add Handler"), &edit))
    return;
  const KilnXml *xml = edit.document->xml;
  KilnNode node = kiln_board_get_selection(designer->board);
  const char *key = kiln_gui_attributes[handler].name, *id = kiln_xml_attribute(xml, node, "id");
  g_autofree char *name = g_strdup(kiln_xml_attribute(xml, node, key));
  if (name == NULL) {
    g_autofree char *stem = g_ascii_strdown(id != NULL ? id : kiln_xml_name(xml, node), -1);
    name = g_strcanon(g_strconcat(stem, key + strlen("on"), NULL), G_CSET_a_2_z G_CSET_DIGITS, '_');
  }

  g_autoptr(GError) error = NULL;
  int line = kiln_mode_script_ensure_function(project, edit.transaction, edit.document->path, name, &error);
  if (line > 0)
    kiln_page_edit_set(edit, node, handler, name);
  kiln_art_page_end_edit(designer->page);
  g_autofree char *path = kiln_mode_script_dup_path(project->vfs, edit.document->path);
  if (line > 0)
    kiln_session_open(designer->session, path, line);
  else
    kiln_session_notice(designer->session, "%s", error->message);
}

static void on_side_chosen(KilnPageDesigner *designer)
{
  if (gtk_widget_get_mapped(designer->inspector))
    kiln_art_page_refresh(designer->page);
}

GtkWidget *kiln_page_inspector_new(KilnPageDesigner *designer)
{
  designer->widget_form = kiln_attribute_form_new(
      designer->page, "widget", (KilnAttributeHost){designer, write_attribute, follow_handler}, NULL);
  designer->style_form = kiln_style_form_new(designer->page, NULL);
  designer->inspector = gtk_stack_new();
  GtkStack *stack = GTK_STACK(designer->inspector);
  gtk_stack_add_titled(stack, designer->widget_form, "widget", _("Widget"));
  gtk_stack_add_titled(stack, GTK_WIDGET(designer->style_form), "style", _("Its Style"));
  g_signal_connect_swapped(stack, "notify::visible-child", G_CALLBACK(on_side_chosen), designer);

  designer->title = kiln_label_new("", "heading");
  g_object_set(designer->title, "hexpand", TRUE, "max-width-chars", 1, "margin-start", 6, NULL);
  GtkWidget *header = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), "pane-header");
  gtk_box_append(GTK_BOX(header), designer->title);
  gtk_box_append(GTK_BOX(header),
                 g_object_new(GTK_TYPE_STACK_SWITCHER, "name", "inspector-sides", "stack", stack, NULL));
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), header);
  gtk_box_append(GTK_BOX(box), designer->inspector);
  return box;
}

void kiln_page_inspector_show(KilnPageDesigner *designer)
{
  const KilnXml *xml = designer->board->document->xml;
  KilnPage *page = designer->board->easel->page;
  KilnNode node = designer->shown_selection;
  KilnWidget *widget = kiln_board_find_widget(designer->board, node);
  gtk_label_set_text(GTK_LABEL(designer->title), kiln_xml_name(xml, node));

  /* On the board, a prototype is only a stand for its child. */
  KilnWidget *prototype = page != NULL && kiln_xml_is(xml, node, "Prototype")
                              ? kiln_widget_new(page, KILN_WIDGET_PROTOTYPE, (KilnOrigin){0})
                              : NULL;
  if (gtk_stack_get_visible_child(GTK_STACK(designer->inspector)) == designer->widget_form)
    kiln_attribute_form_show(designer->widget_form,
                             (KilnAttributeSubject){xml, node, prototype != NULL ? prototype : widget, FALSE,
                                                    page != NULL ? page->units.height : 1});
  else if (widget == NULL || prototype != NULL || widget->kind == KILN_WIDGET_OPTION)
    kiln_style_form_show(designer->style_form, NULL, NULL);
  else
    kiln_style_form_show(designer->style_form,
                         kiln_widget_has_text(widget, KILN_GUI_STYLE)
                             ? kiln_widget_get_text(widget, KILN_GUI_STYLE)
                             : kiln_widget_kinds[widget->kind].name,
                         widget);
  g_clear_pointer(&prototype, kiln_widget_remove);
}
