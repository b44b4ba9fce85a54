/* A tile for each kind of widget, to drag onto the page or to click. */
#include "editor/ui/gui/page-designer-private.h"
#include "editor/ui/widgets.h"

enum {
  COLUMNS = 4
};

char *kiln_widget_kind_dup_icon(int kind)
{
  if (kind < 0)
    return g_strdup("dialog-warning-symbolic");
  g_autofree char *name = g_ascii_strdown(kiln_widget_kinds[kind].name, -1);
  return g_strdup_printf("kiln-widget-%s-symbolic", name);
}

static char *dup_starter(const KilnPageDesigner *designer, GtkWidget *tile)
{
  return kiln_widget_dup_starter(GPOINTER_TO_INT(g_object_get_data(G_OBJECT(tile), "kind")),
                                 designer->board->easel->page->units.height);
}

static void on_clicked(KilnPageDesigner *designer, GtkWidget *tile)
{
  if (!kiln_page_designer_prepare(designer))
    return;
  g_autofree char *source = dup_starter(designer, tile);
  if (!kiln_board_add_near_selection(designer->board, source))
    kiln_session_notice(designer->session, "%s", _("Select a Choice to give it an option"));
  gtk_widget_grab_focus(GTK_WIDGET(designer->view));
}

static GdkContentProvider *on_drag_prepare(KilnPageDesigner *designer, double x, double y,
                                           GtkDragSource *drag)
{
  if (!kiln_page_designer_prepare(designer))
    return NULL;

  /* The view shows the widget itself under the pointer. */
  g_autoptr(GdkPaintable) nothing = gdk_paintable_new_empty(1, 1);
  gtk_drag_source_set_icon(drag, nothing, 0, 0);
  g_autofree char *source =
      dup_starter(designer, gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(drag)));
  g_autofree char *key = g_strconcat(KILN_NEW_WIDGET_PREFIX, source, NULL);
  return gdk_content_provider_new_typed(G_TYPE_STRING, key);
}

static GtkWidget *build_tile(KilnPageDesigner *designer, KilnWidgetKind kind)
{
  const KilnWidgetInfo *info = &kiln_widget_kinds[kind];
  g_autofree char *icon = kiln_widget_kind_dup_icon((int)kind), *name = g_strconcat("add-", info->name, NULL);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
  gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name(icon));
  gtk_box_append(GTK_BOX(content), gtk_label_new(info->name));
  GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "name", name, "child", content, "has-frame", FALSE,
                                 "tooltip-text", _(info->help), "focus-on-click", FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL, info->name, -1);
  g_object_set_data(G_OBJECT(tile), "kind", GINT_TO_POINTER(kind));
  g_signal_connect_swapped(tile, "clicked", G_CALLBACK(on_clicked), designer);

  GtkDragSource *drag = gtk_drag_source_new();
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(drag), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(drag, "prepare", G_CALLBACK(on_drag_prepare), designer);
  gtk_widget_add_controller(tile, GTK_EVENT_CONTROLLER(drag));
  return tile;
}

GtkWidget *kiln_widget_palette_new(KilnPageDesigner *designer)
{
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  for (int kind = KILN_WIDGET_PANEL; kind < KILN_N_WIDGET_KINDS; kind++)
    gtk_grid_attach(GTK_GRID(grid), build_tile(designer, kind), (kind - 1) % COLUMNS, (kind - 1) / COLUMNS, 1,
                    1);
  GtkWidget *scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", kiln_styled(grid, "widget-palette"),
                   "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL);
  return scroller;
}
