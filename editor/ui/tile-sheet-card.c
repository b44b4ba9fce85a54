#include "editor/tools/catalogue.h"
#include "editor/tools/tile-hand.h"
#include "editor/ui/art/frame-grid.h"
#include "editor/ui/tile-cards.h"
#include "editor/ui/widgets.h"

/* Lives as long as its widget. */
typedef struct {
  KilnSession *session;
  KilnFrameGrid *sheet;
  const char *path; /* Of the set that it shows; interned. */
} Card;

/* NULL unless the Tiles tool is in hand. */
static KilnToolbox *get_toolbox(const Card *card)
{
  KilnToolbox *toolbox = kiln_session_get_state(card->session)->toolbox;
  return toolbox != NULL && kiln_toolbox_get_tool(toolbox) == &kiln_tile_tool ? toolbox : NULL;
}

static const KilnTileSet *get_set(KilnToolbox *toolbox)
{
  return kiln_stage_get_tile_set(kiln_toolbox_get_stage(toolbox), kiln_tile_hand_get_set(toolbox));
}

static void mark(GArray *marks, int first, int count)
{
  KilnFrameMark *last = marks->len > 0 ? &g_array_index(marks, KilnFrameMark, marks->len - 1) : NULL;
  if (last != NULL && last->run.first + last->run.count == first)
    last->run.count += count;
  else
    g_array_append_vals(marks, &(KilnFrameMark){{first, count}, .is_chosen = TRUE}, 1);
}

static void mark_block(GArray *marks, const KilnTileBlock *block)
{
  gboolean is_used[KILN_MAX_SHEET_FRAMES] = {0};
  for (int i = 0; i < block->width * block->depth; i++)
    if (block->frames[i] < KILN_MAX_SHEET_FRAMES)
      is_used[block->frames[i]] = TRUE;
  for (int frame = 0; frame < KILN_MAX_SHEET_FRAMES; frame++)
    if (is_used[frame])
      mark(marks, frame, 1);
}

static void mark_hand(Card *card, KilnToolbox *toolbox, const KilnTileSet *set)
{
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(KilnFrameMark));
  const KilnTileKind *kind = kiln_tile_set_find_kind(set, kiln_option_get(toolbox, &kiln_tile_kind).text);
  if (kiln_tile_hand_get_block(toolbox) != NULL)
    mark_block(marks, kiln_tile_hand_get_block(toolbox));
  else if (kind != NULL)
    mark(marks, kind->first, kind->count);
  else
    mark(marks, (int)kiln_option_get_number(toolbox, &kiln_tile_number), 1);
  kiln_frame_grid_set_marks(card->sheet, marks);
}

static void update(GtkWidget *widget)
{
  Card *card = g_object_get_data(G_OBJECT(widget), "card");
  KilnToolbox *toolbox = get_toolbox(card);
  const KilnTileSet *set =
      toolbox != NULL && !kiln_tile_hand_paints_passability(toolbox) ? get_set(toolbox) : NULL;
  gtk_widget_set_visible(widget, set != NULL);
  if (set == NULL)
    return;
  card->path = kiln_tile_hand_get_set(toolbox).path;
  kiln_frame_grid_show(card->sheet, kiln_session_get_state(card->session)->project->vfs, &set->sheet);
  mark_hand(card, toolbox, set);
}

static KilnTileBlock *cut_block(const KilnSheet *sheet, int from, int to)
{
  int left = MIN(from % sheet->columns, to % sheet->columns), bottom = MAX(from, to) / sheet->columns;
  int width = abs(from % sheet->columns - to % sheet->columns) + 1;
  int depth = bottom - MIN(from, to) / sheet->columns + 1;
  KilnTileBlock *block = g_malloc(sizeof *block + sizeof(guint16) * width * depth);
  block->width = width;
  block->depth = depth;
  for (int z = 0; z < depth; z++)
    for (int x = 0; x < width; x++)
      block->frames[z * width + x] = (guint16)((bottom - z) * sheet->columns + left + x);
  return block;
}

static void on_sweep(gpointer data, const KilnFrameSweep *sweep)
{
  Card *card = data;
  KilnToolbox *toolbox = get_toolbox(card);
  const KilnTileSet *set = toolbox != NULL ? get_set(toolbox) : NULL;
  if (set == NULL || sweep->phase == KILN_SWEEP_ENDED)
    return;
  const char *name = card->path + strlen(KILN_TILE_SET_FOLDER);
  const KilnTileKind *kind = sweep->shift ? NULL : kiln_tile_set_get_kind(set, (guint16)sweep->from);
  if (sweep->from == sweep->to)
    kiln_tile_hand_take(toolbox, name, kind != NULL ? kind->name : NULL, (guint16)sweep->from);
  else
    kiln_tile_hand_take_block(toolbox, name, cut_block(&set->sheet, sweep->from, sweep->to));
  kiln_session_touch(card->session);
}

static void open_set(Card *card)
{
  kiln_session_open(card->session, card->path, 0);
}

GtkWidget *kiln_tile_sheet_card_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  Card *card = g_new(Card, 1);
  *card = (Card){session, kiln_frame_grid_new("tile-sheet", _("The frames of the sheet"), on_sweep, card)};
  gtk_widget_set_tooltip_text(GTK_WIDGET(card->sheet),
                              _("Click to take a tile, with Shift its very frame · Drag to take a block"));
  GtkWidget *edit = kiln_icon_button_new("document-edit-symbolic", _("Edit the tile set"));
  gtk_widget_set_name(edit, "edit-tile-set");
  g_signal_connect_swapped(edit, "clicked", G_CALLBACK(open_set), card);

  GtkWidget *widget = kiln_card_new_with_buttons(_("Tile Set"), (GtkWidget *[]){edit, NULL});
  gtk_box_append(GTK_BOX(widget), GTK_WIDGET(card->sheet));
  g_object_set_data_full(G_OBJECT(widget), "card", card, g_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
  update(widget);
  return widget;
}
