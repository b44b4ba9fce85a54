/* The parts of the page designer. It lives as long as its KilnArtPage. */
#pragma once
#include "editor/gui/board.h"
#include "editor/ui/gui/page-frame.h"
#include "editor/ui/gui/style-form.h"

/* What is dragged: a new widget's XML after the first, and a row of the tree as the second alone. */
#define KILN_NEW_WIDGET_PREFIX "widget|"
#define KILN_TREE_ROW_KEY "widget-row|"

typedef struct {
  KilnArtPage *page;
  KilnSession *session;
  KilnBoard *board;
  guint shown_revision; /* Of the project's content. */
  KilnNode shown_selection;

  KilnPageView *view;
  GtkWidget *frame, *try_button, *menu;
  GActionMap *actions;
  int first_nudge; /* The step of the history at which an arrow key went down, or −1. */

  GtkWidget *tree, *tree_search;
  char *tree_signature; /* Of its rows. */
  KilnNode dragged_node;

  GtkWidget *inspector, *widget_form, *title;
  KilnStyleForm *style_form;
  gboolean is_updating;
} KilnPageDesigner;

/* page-designer.c */

/* Takes in typing, and shows the file as it now is. FALSE if that cannot be edited. Call it before using the
 * board for a command. */
gboolean kiln_page_designer_prepare(KilnPageDesigner *designer);

/* Whether the board shows the file as it now is. */
gboolean kiln_page_designer_is_current(const KilnPageDesigner *designer);
gboolean kiln_page_designer_is_trying(const KilnPageDesigner *designer);
void kiln_page_designer_select(KilnPageDesigner *designer, KilnNode node);

/* Brings the tree and the inspector up to the board. */
void kiln_page_designer_show(KilnPageDesigner *designer);

/* The XML of the widget that a dragged value would add, or NULL. */
char *kiln_page_designer_dup_dragged(const KilnPageDesigner *designer, const GValue *value);

/* page-input.c */
void kiln_page_input_attach(KilnPageDesigner *designer);

/* page-actions.c: the group "page" on `scope`, with its keys while the focus is within that. */
void kiln_page_actions_install(KilnPageDesigner *designer, GtkWidget *scope);
void kiln_page_actions_show_menu(KilnPageDesigner *designer, GtkWidget *widget, double x, double y);
GtkWidget *kiln_page_actions_new_menu(KilnPageDesigner *designer);

/* widget-palette.c */
GtkWidget *kiln_widget_palette_new(KilnPageDesigner *designer);
char *kiln_widget_kind_dup_icon(int kind);

/* widget-tree.c */
GtkWidget *kiln_widget_tree_new(KilnPageDesigner *designer);
void kiln_widget_tree_show(KilnPageDesigner *designer);

/* page-inspector.c */
GtkWidget *kiln_page_inspector_new(KilnPageDesigner *designer);
void kiln_page_inspector_show(KilnPageDesigner *designer);
