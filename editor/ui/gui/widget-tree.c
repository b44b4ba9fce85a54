/* A row for each element of the page. Rows are dragged to reorder them, or into one another. */
#include "editor/ui/art/reveal.h"
#include "editor/ui/asset-drag.h"
#include "editor/ui/gui/page-designer-private.h"
#include "editor/ui/widgets.h"

enum {
  INDENT = 10,
  DEEPEST_INDENT = 9,
  LEAST_HEIGHT = 120
};

static const char *const drop_classes[] = {"drop-before", "drop-into", "drop-after"};

static KilnNode get_node(gpointer row)
{
  return row != NULL ? GPOINTER_TO_UINT(g_object_get_data(row, "node")) : 0;
}

static gboolean is_hidden(const KilnXml *xml, KilnNode node)
{
  return node != 0 &&
         (!kiln_xml_boolean(xml, node, "visible", TRUE, NULL) || is_hidden(xml, kiln_xml_parent(xml, node)));
}

static void add_rows(KilnPageDesigner *designer, KilnNode node, int depth)
{
  const KilnXml *xml = designer->board->document->xml;
  const char *kind = kiln_xml_name(xml, node), *caption = kiln_node_get_caption(xml, node);
  g_autofree char *icon = kiln_widget_kind_dup_icon(kiln_node_get_kind(xml, node));
  GtkWidget *box =
      g_object_new(GTK_TYPE_BOX, "spacing", 6, "margin-start", INDENT * MIN(depth, DEEPEST_INDENT), "opacity",
                   is_hidden(xml, node) ? 0.5 : 1.0, NULL);
  gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name(icon));
  GtkWidget *label = kiln_label_new(*caption != '\0' ? caption : kind, *caption != '\0' ? "" : "dim-label");
  g_object_set(label, "hexpand", TRUE, "max-width-chars", 1, "single-line-mode", TRUE, NULL);
  gtk_box_append(GTK_BOX(box), label);

  g_autofree char *name = g_strconcat("tree-", *caption != '\0' ? caption : kind, NULL),
                  *words = g_strjoin(" ", kind, caption, NULL);
  GtkWidget *row =
      g_object_new(GTK_TYPE_LIST_BOX_ROW, "name", name, "child", box, "tooltip-text", words, NULL);
  g_object_set_data(G_OBJECT(row), "node", GUINT_TO_POINTER(node));
  g_object_set_data_full(G_OBJECT(row), "words", g_utf8_casefold(words, -1), g_free);
  gtk_list_box_append(GTK_LIST_BOX(designer->tree), row);
  KILN_XML_FOREACH (child, xml, node)
    add_rows(designer, child, depth + 1);
}

static void sign(GString *signature, const KilnXml *xml, KilnNode node)
{
  g_string_append_printf(signature, "(%u %s %s %d", node, kiln_xml_name(xml, node),
                         kiln_node_get_caption(xml, node), is_hidden(xml, node));
  KILN_XML_FOREACH (child, xml, node)
    sign(signature, xml, child);
  g_string_append_c(signature, ')');
}

void kiln_widget_tree_show(KilnPageDesigner *designer)
{
  const KilnXml *xml = designer->board->document->xml;
  GtkListBox *list = GTK_LIST_BOX(designer->tree);
  GtkWidget *focus = gtk_widget_get_focus_child(designer->tree);
  gboolean had_focus = focus != NULL && gtk_widget_has_focus(focus);
  GString *signature = g_string_new(NULL);
  sign(signature, xml, kiln_xml_root(xml));
  if (g_strcmp0(signature->str, designer->tree_signature) != 0) {
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0)) != NULL;)
      gtk_list_box_remove(list, GTK_WIDGET(row));
    add_rows(designer, kiln_xml_root(xml), 0);
  }
  g_free(designer->tree_signature);
  designer->tree_signature = g_string_free(signature, FALSE);

  GtkListBoxRow *row;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)) != NULL; i++)
    if (get_node(row) == designer->shown_selection && !gtk_list_box_row_is_selected(row)) {
      gtk_list_box_select_row(list, row);
      kiln_reveal_soon(GTK_WIDGET(row), GTK_WIDGET(row), 4);
      if (had_focus)
        gtk_widget_grab_focus(GTK_WIDGET(row));
    }
}

static void on_selected(KilnPageDesigner *designer, GtkListBoxRow *row)
{
  if (!designer->is_updating && row != NULL && gtk_widget_get_mapped(designer->tree))
    kiln_page_designer_select(designer, get_node(row));
}

static void on_right_click(KilnPageDesigner *designer, int count, double x, double y)
{
  kiln_page_designer_select(designer,
                            get_node(gtk_list_box_get_row_at_y(GTK_LIST_BOX(designer->tree), (int)y)));
  kiln_page_actions_show_menu(designer, designer->tree, x, y);
}

static gboolean is_found(GtkListBoxRow *row, gpointer search)
{
  g_autofree char *query = g_utf8_casefold(gtk_editable_get_text(search), -1);
  return strstr(g_object_get_data(G_OBJECT(row), "words"), query) != NULL;
}

static GdkContentProvider *on_drag_prepare(KilnPageDesigner *designer, double x, double y,
                                           GtkDragSource *drag)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y(GTK_LIST_BOX(designer->tree), (int)y);
  if (row == NULL || gtk_list_box_row_get_index(row) == 0)
    return NULL;
  designer->dragged_node = get_node(row);
  g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(gtk_list_box_row_get_child(row));
  gtk_drag_source_set_icon(drag, picture, -12, -12);
  return gdk_content_provider_new_typed(G_TYPE_STRING, KILN_TREE_ROW_KEY);
}

static void clear_marks(KilnPageDesigner *designer)
{
  for (GtkWidget *row = gtk_widget_get_first_child(designer->tree); row != NULL;
       row = gtk_widget_get_next_sibling(row))
    for (gsize i = 0; i < G_N_ELEMENTS(drop_classes); i++)
      gtk_widget_remove_css_class(row, drop_classes[i]);
}

/* Marks the row, and gives the place: into it from its middle, and otherwise before or after it. */
static KilnSpot aim(KilnPageDesigner *designer, int kind, KilnNode moved, double y)
{
  const KilnXml *xml = designer->board->document->xml;
  GtkWidget *row = GTK_WIDGET(gtk_list_box_get_row_at_y(GTK_LIST_BOX(designer->tree), (int)y));
  graphene_rect_t bounds;
  clear_marks(designer);
  if (row == NULL || !gtk_widget_compute_bounds(row, designer->tree, &bounds))
    return (KilnSpot){kiln_page_accepts(xml, kiln_xml_root(xml), kind, moved) ? kiln_xml_root(xml) : 0};

  KilnNode node = get_node(row), parent = kiln_xml_parent(xml, node);
  double share = (y - bounds.origin.y) / bounds.size.height;
  gboolean fits_beside = kiln_page_accepts(xml, parent, kind, moved);
  if (kiln_page_accepts(xml, node, kind, moved) && (!fits_beside || (share > 0.25 && share < 0.75))) {
    gtk_widget_add_css_class(row, "drop-into");
    return (KilnSpot){node};
  }
  if (!fits_beside)
    return (KilnSpot){0};
  gtk_widget_add_css_class(row, share < 0.5 ? "drop-before" : "drop-after");
  return (KilnSpot){parent, share < 0.5 ? node : kiln_xml_next(xml, node)};
}

static gboolean carry(KilnPageDesigner *designer, const GValue *value, double y, gboolean drops)
{
  if (value == NULL || !kiln_page_designer_is_current(designer))
    return FALSE;
  const KilnXml *xml = designer->board->document->xml;
  g_autofree char *source = kiln_page_designer_dup_dragged(designer, value);
  gboolean is_row = g_strcmp0(g_value_get_string(value), KILN_TREE_ROW_KEY) == 0 &&
                    kiln_node_exists(xml, designer->dragged_node);
  KilnNode moved = is_row ? designer->dragged_node : 0;
  KilnSpot spot =
      aim(designer, source != NULL ? kiln_widget_source_get_kind(source) : kiln_node_get_kind(xml, moved),
          moved, y);
  if (!drops || spot.parent == 0)
    return spot.parent != 0;
  clear_marks(designer);
  if (is_row)
    kiln_board_move(designer->board, moved, spot);
  return is_row || kiln_board_add(designer->board, source, spot);
}

static GdkDragAction on_drop_motion(KilnPageDesigner *designer, double x, double y, GtkDropTarget *target)
{
  const GValue *value = gtk_drop_target_get_value(target);
  return value == NULL || carry(designer, value, y, FALSE) ? GDK_ACTION_COPY : 0;
}

static gboolean on_drop(KilnPageDesigner *designer, const GValue *value, double x, double y)
{
  return carry(designer, value, y, TRUE);
}

GtkWidget *kiln_widget_tree_new(KilnPageDesigner *designer)
{
  GtkWidget *tree = designer->tree = kiln_styled(g_object_new(GTK_TYPE_LIST_BOX, "name", "widget-tree", NULL),
                                                 "navigation-sidebar widget-tree");
  gtk_accessible_update_property(GTK_ACCESSIBLE(tree), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Widgets of the page"), -1);
  designer->tree_search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "tree-search", "placeholder-text",
                                       _("Search the page"), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(designer->tree_search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Search the page"), -1);
  gtk_list_box_set_filter_func(GTK_LIST_BOX(tree), is_found, designer->tree_search, NULL);
  g_signal_connect_object(designer->tree_search, "changed", G_CALLBACK(gtk_list_box_invalidate_filter), tree,
                          G_CONNECT_SWAPPED);
  g_signal_connect_swapped(tree, "row-selected", G_CALLBACK(on_selected), designer);

  GtkGesture *click = gtk_gesture_click_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_right_click), designer);
  GtkDragSource *drag = gtk_drag_source_new();
  g_signal_connect_swapped(drag, "prepare", G_CALLBACK(on_drag_prepare), designer);
  GtkDropTarget *target = kiln_asset_drop_target_new();
  g_signal_connect_swapped(target, "motion", G_CALLBACK(on_drop_motion), designer);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), designer);
  g_signal_connect_swapped(target, "leave", G_CALLBACK(clear_marks), designer);
  gtk_widget_add_controller(tree, GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(tree, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(tree, GTK_EVENT_CONTROLLER(target));

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4),
            *scroller = kiln_scroller_new(tree, GTK_POLICY_NEVER);
  gtk_widget_set_size_request(scroller, -1, LEAST_HEIGHT);
  gtk_box_append(GTK_BOX(box), designer->tree_search);
  gtk_box_append(GTK_BOX(box), scroller);
  return box;
}
