#include "editor/assets/kinds.h"
#include "editor/ui/gui/gui-designers.h"
#include "editor/ui/gui/page-designer-private.h"
#include "editor/ui/widgets.h"

enum {
  SIDE_WIDTH = 212
};

static void designer_free(gpointer data)
{
  KilnPageDesigner *designer = data;
  kiln_board_free(designer->board);
  g_object_unref(designer->actions);
  g_free(designer->tree_signature);
  g_free(designer);
}

gboolean kiln_page_designer_is_current(const KilnPageDesigner *designer)
{
  return designer->board->document->xml != NULL && designer->board->easel->page != NULL &&
         designer->shown_revision == kiln_art_page_get_project(designer->page)->content_revision;
}

gboolean kiln_page_designer_is_trying(const KilnPageDesigner *designer)
{
  return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(designer->try_button));
}

gboolean kiln_page_designer_prepare(KilnPageDesigner *designer)
{
  if (!kiln_session_prepare_command(designer->session))
    return FALSE;
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(designer->try_button), FALSE);
  if (!kiln_page_designer_is_current(designer))
    kiln_art_page_refresh(designer->page);
  return kiln_page_designer_is_current(designer);
}

void kiln_page_designer_show(KilnPageDesigner *designer)
{
  designer->shown_selection = kiln_board_get_selection(designer->board);
  designer->is_updating = TRUE;
  kiln_widget_tree_show(designer);
  kiln_page_inspector_show(designer);
  kiln_page_frame_show(designer->frame);
  designer->is_updating = FALSE;
}

void kiln_page_designer_select(KilnPageDesigner *designer, KilnNode node)
{
  if (!kiln_page_designer_prepare(designer) || !kiln_node_exists(designer->board->document->xml, node))
    return;
  kiln_board_select(designer->board, node);
  kiln_page_designer_show(designer);
}

/* A page that is being tried is as the game would have it, with nothing added for the designer. */
static void refresh(KilnPageDesigner *designer)
{
  KilnBoard *board = designer->board;
  designer->shown_revision = kiln_art_page_get_project(designer->page)->content_revision;
  kiln_board_reload(board);
  kiln_page_designer_show(designer);
  if (kiln_page_designer_is_trying(designer))
    kiln_easel_show(board->easel, board->document->xml);
}

char *kiln_page_designer_dup_dragged(const KilnPageDesigner *designer, const GValue *value)
{
  const char *text = value != NULL && G_VALUE_HOLDS_STRING(value) ? g_value_get_string(value) : NULL;
  const KilnEasel *easel = designer->board->easel;
  if (text == NULL || !kiln_page_designer_is_current(designer))
    return NULL;
  if (g_str_has_prefix(text, KILN_NEW_WIDGET_PREFIX))
    return g_strdup(text + strlen(KILN_NEW_WIDGET_PREFIX));
  g_autofree char *path = kiln_key_dup_path(easel->project->vfs, text);
  return path != NULL ? kiln_widget_dup_starter_for_file(easel->project->vfs, path, easel->page->units.height)
                      : NULL;
}

static gboolean begin_edit(gpointer designer, const char *step_name, KilnArtEdit *edit)
{
  return kiln_art_page_begin_edit(((KilnPageDesigner *)designer)->page, step_name, edit);
}

static void end_edit(gpointer designer)
{
  kiln_art_page_end_edit(((KilnPageDesigner *)designer)->page);
}

static void on_paint(KilnPageDesigner *designer, KilnPainting *painting)
{
  if (kiln_page_designer_is_trying(designer) || !kiln_page_designer_is_current(designer))
    kiln_easel_paint(designer->board->easel, painting);
  else
    kiln_board_paint(designer->board, painting);
}

static void on_try_toggled(KilnPageDesigner *designer)
{
  gboolean is_trying = kiln_page_designer_is_trying(designer);
  kiln_session_prepare_command(designer->session);
  kiln_art_page_refresh(designer->page);
  kiln_page_view_set_running(designer->view, is_trying);
  kiln_page_frame_say(designer->frame,
                      is_trying ? _("Click, type and use the arrow keys as a player would") : NULL);
  gtk_widget_set_cursor(GTK_WIDGET(designer->view), NULL);
  if (is_trying)
    gtk_widget_grab_focus(GTK_WIDGET(designer->view));
}

static void on_hidden_toggled(KilnPageDesigner *designer, GtkToggleButton *button)
{
  designer->board->shows_hidden = gtk_toggle_button_get_active(button);
  kiln_art_page_refresh(designer->page);
}

static GtkWidget *build_bar_end(KilnPageDesigner *designer)
{
  GtkWidget *more = g_object_new(GTK_TYPE_MENU_BUTTON, "name", "widget-menu", "icon-name",
                                 "view-more-symbolic", "tooltip-text", _("Commands for the Selected Widget"),
                                 "has-frame", FALSE, "popover", kiln_page_actions_new_menu(designer), NULL);
  designer->try_button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", "try-page", "label", _("Try"), "tooltip-text",
                   _("Use the page as a player would, without its script"), NULL);
  g_signal_connect_swapped(designer->try_button, "toggled", G_CALLBACK(on_try_toggled), designer);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *hidden =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", "show-hidden", "icon-name", "view-reveal-symbolic",
                   "tooltip-text", _("Show Hidden Widgets"), "has-frame", FALSE, NULL);
  g_signal_connect_swapped(hidden, "toggled", G_CALLBACK(on_hidden_toggled), designer);
  gtk_box_append(GTK_BOX(box), hidden);
  gtk_box_append(GTK_BOX(box), more);
  gtk_box_append(GTK_BOX(box), designer->try_button);
  return box;
}

GtkWidget *kiln_page_designer_new(const KilnDesign *design)
{
  static const char *const roots[] = {"Page", NULL};
  KilnPageDesigner *designer = g_new(KilnPageDesigner, 1);
  *designer = (KilnPageDesigner){kiln_art_page_new(design, roots), design->session, .first_nudge = -1};
  designer->board = kiln_board_new(kiln_art_page_get_project(designer->page), design->document,
                                   (KilnBoardHost){designer, begin_edit, end_edit});
  g_object_set_data_full(G_OBJECT(designer->page), "designer", designer, designer_free);

  designer->view = kiln_page_view_new(design->session, designer->board->easel);
  g_signal_connect_swapped(designer->view, "paint", G_CALLBACK(on_paint), designer);
  designer->frame = kiln_page_frame_new(designer->page, designer->view, build_bar_end(designer));
  kiln_page_input_attach(designer);

  GtkWidget *side = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                 "width-request", SIDE_WIDTH, "hexpand", FALSE, NULL);
  gtk_box_append(GTK_BOX(side), kiln_widget_palette_new(designer));
  gtk_box_append(GTK_BOX(side), kiln_widget_tree_new(designer));
  GtkWidget *main = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(main), side);
  gtk_box_append(GTK_BOX(main), designer->frame);
  kiln_page_actions_install(designer, main);
  kiln_art_page_set_content(designer->page, main, kiln_page_inspector_new(designer),
                            GTK_WIDGET(designer->view));
  g_signal_connect_swapped(designer->page, "refresh", G_CALLBACK(refresh), designer);
  return GTK_WIDGET(designer->page);
}
