#include "editor/ui/tool-pane.h"

#include "editor/tools/catalogue.h"
#include "editor/ui/arrange-card.h"
#include "editor/ui/camera-path-card.h"
#include "editor/ui/layer-card.h"
#include "editor/ui/option-row.h"
#include "editor/ui/plugins/form.h"
#include "editor/ui/scatter-card.h"
#include "editor/ui/spline-card.h"
#include "editor/ui/stamp-card.h"
#include "editor/ui/tile-cards.h"
#include "editor/ui/widgets.h"

/* Cards that a list of options cannot describe. They follow the tool's first card. */
static const struct {
  const KilnTool *tool;
  GtkWidget *(*build)(KilnSession *session, KilnThumbnails *thumbnails);
} special_cards[] = {
    /* clang-format off */
    {&kiln_sculpt_tool, kiln_stamp_card_new},
    {&kiln_paint_tool, kiln_layer_card_new},
    {&kiln_tile_tool, kiln_tile_layer_card_new},
    {&kiln_tile_tool, kiln_tile_sheet_card_new},
    {&kiln_select_tool, kiln_arrange_card_new},
    {&kiln_scatter_tool, kiln_scatter_card_new},
    {&kiln_spline_tool, kiln_spline_card_new},
    {&kiln_shapes_tool, kiln_camera_path_card_new},
    {NULL},
    /* clang-format on */
};

/* Lives as long as its box. */
typedef struct {
  KilnSession *session;
  KilnThumbnails *thumbnails;
  const KilnTool *shown_tool;
  guint shown_stage;
  GPtrArray *cards; /* Those made of options. */
} Pane;

static void pane_free(gpointer data)
{
  g_ptr_array_unref(((Pane *)data)->cards);
  g_free(data);
}

static GtkWidget *add_card(Pane *pane, GtkBox *box, const char *heading)
{
  GtkWidget *card = kiln_card_new(heading);
  gtk_box_append(box, card);
  g_ptr_array_add(pane->cards, card);
  return card;
}

static void build_cards(Pane *pane, GtkBox *box, const KilnTool *tool)
{
  g_autoptr(GtkSizeGroup) labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *card = add_card(pane, box, _(tool->label));
  gtk_box_append(GTK_BOX(card), kiln_paragraph_new(_(tool->help), "dim-label caption"));
  for (gsize i = 0; special_cards[i].tool != NULL; i++)
    if (special_cards[i].tool == tool)
      gtk_box_append(box, special_cards[i].build(pane->session, pane->thumbnails));

  KILN_TOOL_FOREACH_OPTION (option, tool) {
    if ((*option)->heading != NULL)
      card = add_card(pane, box, _((*option)->heading));
    if ((*option)->place != KILN_OPTION_IN_PANE)
      continue;
    GtkWidget *picker = kiln_plugin_option_row_new(pane->session, pane->thumbnails, tool, *option, labels);
    gtk_box_append(GTK_BOX(card),
                   picker != NULL ? picker : kiln_option_row_new(pane->session, *option, labels));
  }
}

static void hide_if_empty(gpointer card, gpointer unused)
{
  GtkWidget *row = gtk_widget_get_next_sibling(gtk_widget_get_first_child(card));
  while (row != NULL && !gtk_widget_get_visible(row))
    row = gtk_widget_get_next_sibling(row);
  gtk_widget_set_visible(card, row != NULL);
}

static void update(GtkWidget *box)
{
  Pane *pane = g_object_get_data(G_OBJECT(box), "pane");
  const KilnSessionState *state = kiln_session_get_state(pane->session);
  const KilnTool *tool = state->toolbox != NULL ? kiln_toolbox_get_tool(state->toolbox) : NULL;
  if (tool != pane->shown_tool || state->stage_serial != pane->shown_stage ||
      gtk_widget_get_first_child(box) == NULL) {
    pane->shown_tool = tool;
    pane->shown_stage = state->stage_serial;
    g_ptr_array_set_size(pane->cards, 0);
    kiln_box_clear(box);
    if (tool != NULL)
      build_cards(pane, GTK_BOX(box), tool);
    else
      gtk_box_append(GTK_BOX(box),
                     kiln_paragraph_new(_("Open a map to use the tools."), "dim-label empty-text"));
  }
  g_ptr_array_foreach(pane->cards, hide_if_empty, NULL);
}

GtkWidget *kiln_tool_pane_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  Pane *pane = g_new(Pane, 1);
  *pane = (Pane){session, thumbnails, .cards = g_ptr_array_new()};
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), "form");
  g_object_set_data_full(G_OBJECT(box), "pane", pane, pane_free);

  /* After the rows, which decide for themselves whether they show. */
  g_signal_connect_object(session, "changed", G_CALLBACK(update), box, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  /* A list within a card keeps its height when the pane is short. */
  GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", box, "vscroll-policy", GTK_SCROLL_NATURAL,
                                     "scroll-to-focus", TRUE, NULL);
  return kiln_scroller_new(viewport, GTK_POLICY_NEVER);
}
