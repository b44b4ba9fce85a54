/* The commands for the selected widget, with their keys and their menu. */
#include "editor/gui/style-edit.h"
#include "editor/ui/gui/page-designer-private.h"
#include "editor/ui/menus.h"

typedef KilnPageDesigner Designer;

static void duplicate(Designer *designer, int unused)
{
  kiln_board_duplicate(designer->board);
}

static void delete (Designer *designer, int unused)
{
  kiln_board_delete(designer->board);
}

static void copy(Designer *designer, int cuts)
{
  g_autofree char *source =
      kiln_xml_dup_source(designer->board->document->xml, kiln_board_get_selection(designer->board));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(designer->page)), source);
  if (cuts)
    kiln_board_delete(designer->board);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWidget) page = data;
  g_autofree char *source = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  Designer *designer = g_object_get_data(G_OBJECT(page), "designer");
  if (!gtk_widget_get_mapped(page) || !kiln_page_designer_prepare(designer))
    return;
  if (source == NULL || !kiln_board_add_near_selection(designer->board, g_strstrip(source)))
    kiln_session_notice(designer->session, "%s", _("The clipboard holds no widget that could go here"));
}

static void paste(Designer *designer, int unused)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(designer->page)), NULL, on_clipboard_read,
                                g_object_ref(designer->page));
}

static void reorder(Designer *designer, int direction)
{
  kiln_board_reorder(designer->board, direction);
}

static void wrap(Designer *designer, int kind)
{
  kiln_board_wrap(designer->board, kind);
}

static void make_style(Designer *designer, int unused)
{
  const KilnEasel *easel = designer->board->easel;
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(designer->page, _("Make Style"), &edit))
    return;
  gboolean is_made = kiln_style_edit_extract(easel->project, edit, kiln_board_get_selection(designer->board),
                                             easel->page->units.height);
  kiln_art_page_end_edit(designer->page);
  if (is_made)
    gtk_stack_set_visible_child(GTK_STACK(designer->inspector), GTK_WIDGET(designer->style_form));
  else
    kiln_session_notice(designer->session, "%s",
                        _("Give the widget a look of its own first, such as a fill or a size of text"));
}

static gboolean has_parent(const KilnXml *xml, KilnNode node, int unused)
{
  return kiln_xml_parent(xml, node) != 0;
}

static gboolean has_room_beside(const KilnXml *xml, KilnNode node, int unused)
{
  return kiln_page_accepts(xml, kiln_xml_parent(xml, node), kiln_node_get_kind(xml, node), 0);
}

static gboolean has_neighbour(const KilnXml *xml, KilnNode node, int direction)
{
  return (direction < 0 ? kiln_node_get_previous(xml, node) : kiln_xml_next(xml, node)) != 0;
}

static gboolean fits_within(const KilnXml *xml, KilnNode node, int kind)
{
  return kiln_node_get_kind(xml, node) >= 0 && kiln_widget_kind_accepts(kind, kiln_node_get_kind(xml, node));
}

typedef struct {
  const char *name, *label, *keys;
  void (*run)(Designer *designer, int variant);
  gboolean (*applies)(const KilnXml *xml, KilnNode node, int variant); /* NULL for always. */
  int variant;
  gboolean starts_section;
} Action;

static const Action actions[] = {
    {"cut", N_("Cut"), "<Control>x", copy, has_parent, TRUE, TRUE},
    {"copy", N_("Copy"), "<Control>c", copy, has_parent, FALSE},
    {"paste", N_("Paste"), "<Control>v", paste},
    {"duplicate", N_("Duplicate"), "<Control>d", duplicate, has_room_beside},
    {"delete", N_("Delete"), "Delete", delete, has_parent},
    {"earlier", N_("Move Earlier"), "<Control>Up", reorder, has_neighbour, -1, TRUE},
    {"later", N_("Move Later"), "<Control>Down", reorder, has_neighbour, 1},
    {"wrap-row", N_("Wrap in Row"), NULL, wrap, fits_within, KILN_WIDGET_ROW, TRUE},
    {"wrap-column", N_("Wrap in Column"), NULL, wrap, fits_within, KILN_WIDGET_COLUMN},
    {"wrap-panel", N_("Wrap in Panel"), NULL, wrap, fits_within, KILN_WIDGET_PANEL},
    {"make-style", N_("Make Style from Its Look"), NULL, make_style, NULL, 0, TRUE},
};

static gboolean applies(const Designer *designer, const Action *action)
{
  return kiln_page_designer_is_current(designer) &&
         (action->applies == NULL ||
          action->applies(designer->board->document->xml, kiln_board_get_selection(designer->board),
                          action->variant));
}

static void activate(GSimpleAction *simple, GVariant *parameter, gpointer designer)
{
  const Action *action = g_object_get_data(G_OBJECT(simple), "action");
  if (kiln_page_designer_prepare(designer) && applies(designer, action))
    action->run(designer, action->variant);
}

static GMenuModel *dup_menu_model(void)
{
  GMenu *menu = g_menu_new();
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_autofree char *name = g_strconcat("page.", actions[i].name, NULL);
    kiln_menu_append_command(menu, _(actions[i].label), name, actions[i].keys, actions[i].starts_section);
  }
  return G_MENU_MODEL(menu);
}

/* Only an open menu disables them, since the key of a disabled action would go on to the window's commands.
 */
static void on_menu_shown_or_hidden(GtkWidget *menu, GParamSpec *unused, Designer *designer)
{
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(designer->actions, actions[i].name)),
        !gtk_widget_get_visible(menu) || applies(designer, &actions[i]));
}

GtkWidget *kiln_page_actions_new_menu(KilnPageDesigner *designer)
{
  g_autoptr(GMenuModel) model = dup_menu_model();
  GtkWidget *menu = gtk_popover_menu_new_from_model(model);
  gtk_popover_set_has_arrow(GTK_POPOVER(menu), FALSE);
  g_signal_connect(menu, "notify::visible", G_CALLBACK(on_menu_shown_or_hidden), designer);
  return menu;
}

void kiln_page_actions_install(KilnPageDesigner *designer, GtkWidget *scope)
{
  designer->actions = G_ACTION_MAP(g_simple_action_group_new());
  GtkEventController *shortcuts = gtk_shortcut_controller_new();
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_autoptr(GSimpleAction) simple = g_simple_action_new(actions[i].name, NULL);
    g_object_set_data(G_OBJECT(simple), "action", (gpointer)&actions[i]);
    g_signal_connect(simple, "activate", G_CALLBACK(activate), designer);
    g_action_map_add_action(designer->actions, G_ACTION(simple));
    g_autofree char *name = g_strconcat("page.", actions[i].name, NULL);
    if (actions[i].keys != NULL)
      gtk_shortcut_controller_add_shortcut(
          GTK_SHORTCUT_CONTROLLER(shortcuts),
          gtk_shortcut_new(gtk_shortcut_trigger_parse_string(actions[i].keys), gtk_named_action_new(name)));
  }
  gtk_widget_insert_action_group(scope, "page", G_ACTION_GROUP(designer->actions));
  gtk_widget_add_controller(scope, shortcuts);

  /* A box presents the popovers among its children. */
  designer->menu = kiln_page_actions_new_menu(designer);
  gtk_widget_set_halign(designer->menu, GTK_ALIGN_START);
  gtk_widget_set_parent(designer->menu, scope);
}

void kiln_page_actions_show_menu(KilnPageDesigner *designer, GtkWidget *widget, double x, double y)
{
  graphene_point_t at;
  if (!gtk_widget_compute_point(widget, gtk_widget_get_parent(designer->menu),
                                &GRAPHENE_POINT_INIT((float)x, (float)y), &at))
    return;
  gtk_popover_set_pointing_to(GTK_POPOVER(designer->menu), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(designer->menu));
}
