/* Draws a dialogue's cards and links. */
#include "editor/ui/dialogue/designer-private.h"

#include "editor/ui/entity/painter.h"
#include "editor/ui/widgets.h"

#define LEAST_LEGIBLE_ZOOM 0.3f
#define PORT_RADIUS 7.5f
#define ARROW_SIZE 4.5
#define FADED 0.3f /* The opacity of what a search does not find. */

enum {
  FONT_PIXELS = 13,
  TEXT_WIDTH = KILN_CARD_WIDTH - 2 * KILN_CARD_PADDING,
  MOST_LINES = 8
};

typedef struct {
  KilnDialogueDesigner *designer;
  KilnPainter painter;
  PangoLayout *paragraph;
  GdkRGBA kinds[KILN_N_STEP_KINDS], warning;
  const char *search;
} Drawing;

/* Cards have one size, whatever the desktop's font. */
static void size_font(PangoLayout *layout)
{
  PangoFontDescription *font =
      pango_font_description_copy(pango_context_get_font_description(pango_layout_get_context(layout)));
  pango_font_description_set_absolute_size(font, FONT_PIXELS * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
}

static PangoLayout *new_paragraph(GtkWidget *canvas)
{
  PangoLayout *layout = gtk_widget_create_pango_layout(canvas, NULL);
  size_font(layout);
  pango_layout_set_width(layout, TEXT_WIDTH * PANGO_SCALE);
  pango_layout_set_height(layout, -MOST_LINES);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static void set_paragraph(PangoLayout *layout, const KilnStep *step)
{
  g_autofree char *markup = kiln_dup_pango_markup(step->text);
  pango_layout_set_markup(layout, markup, -1);
}

float kiln_card_canvas_measure(const KilnStep *step, gpointer designer)
{
  g_autoptr(PangoLayout) layout = new_paragraph(((KilnDialogueDesigner *)designer)->canvas);
  int height;
  set_paragraph(layout, step);
  pango_layout_get_pixel_size(layout, NULL, &height);
  return (float)height;
}

static GdkRGBA get_colour(const Drawing *drawing, const KilnCard *card)
{
  return card->step != NULL ? drawing->kinds[card->step->kind] : drawing->painter.text;
}

static gboolean is_link_stressed(const KilnDialogueDesigner *self, guint number)
{
  const KilnLink *link = kiln_cards_get_link(self->cards, number);
  gboolean is_hovered = self->hovered.kind >= KILN_SPOT_PORT && self->hovered.link == number;
  return is_hovered ||
         kiln_dialogue_designer_is_selected(self, kiln_cards_get(self->cards, link->from)->id) ||
         kiln_dialogue_designer_is_selected(self, kiln_cards_get(self->cards, link->to)->id);
}

static void draw_arrow(cairo_t *cr, vec2s tip)
{
  cairo_move_to(cr, tip.x, tip.y);
  cairo_rel_line_to(cr, -ARROW_SIZE, -1.6 * ARROW_SIZE);
  cairo_rel_line_to(cr, 2 * ARROW_SIZE, 0);
  cairo_fill(cr);
}

static void draw_link(Drawing *drawing, guint number, gboolean is_stressed, gboolean is_chosen)
{
  KilnPainter *painter = &drawing->painter;
  const KilnLink *link = kiln_cards_get_link(drawing->designer->cards, number);
  const KilnBezier *curves = (const KilnBezier *)link->route->data;
  GdkRGBA usual = kiln_painter_blend(painter, painter->text, is_stressed ? 0.95f : 0.42f);
  kiln_painter_set_colour(painter,
                          is_chosen        ? painter->accent_text
                          : link->is_tried ? usual
                                           : drawing->warning,
                          1);
  cairo_set_dash(painter->cr, (double[]){5, 4}, link->is_tried ? 0 : 2, 0);
  for (guint i = 0; i < link->route->len; i++)
    kiln_painter_stroke_curve(painter, curves[i], is_chosen ? 3.5 : is_stressed ? 2 : 1.5);
  cairo_set_dash(painter->cr, NULL, 0, 0);
  draw_arrow(painter->cr, curves[link->route->len - 1].points[3]);
}

/* A line is a box, a choice is round like a button, and a branch has sharp corners. */
static float get_corner_radius(const KilnCard *card)
{
  const float radii[] = {[KILN_STEP_LINE] = 6, [KILN_STEP_CHOICE] = 14, [KILN_STEP_BRANCH] = 0};
  return card->step != NULL ? radii[card->step->kind] : 15;
}

static void draw_frame(Drawing *drawing, const KilnCard *card, graphene_rect_t box)
{
  const KilnDialogueDesigner *self = drawing->designer;
  KilnPainter *painter = &drawing->painter;
  GdkRGBA colour = get_colour(drawing, card);
  float radius = get_corner_radius(card);
  graphene_rect_t halo;
  graphene_rect_inset_r(&box, -6, -6, &halo);
  kiln_painter_set_colour(painter, colour, 0.5f);
  if (card->id == self->lit)
    kiln_painter_fill(painter, halo, radius + 6);

  gboolean is_tinted = card->id == self->lit || card->step == NULL || card->step->kind != KILN_STEP_LINE;
  kiln_painter_set_colour(painter, kiln_painter_blend(painter, colour, is_tinted ? 0.14f : 0.05f), 1);
  kiln_painter_fill(painter, box, radius);
  if (card->step != NULL && card->step->kind == KILN_STEP_LINE) {
    cairo_save(painter->cr);
    cairo_rectangle(painter->cr, box.origin.x, box.origin.y, box.size.width, KILN_CARD_HEADER);
    cairo_clip(painter->cr);
    kiln_painter_set_colour(painter, colour, 0.18f);
    kiln_painter_fill(painter, box, radius);
    cairo_restore(painter->cr);
  }

  gboolean is_target = self->drag == KILN_CARD_DRAG_LINK && self->has_moved && card->step != NULL &&
                       self->hovered.kind == KILN_SPOT_CARD &&
                       kiln_cards_get(self->cards, self->hovered.card) == card;
  gboolean is_selected = is_target || kiln_dialogue_designer_is_selected(self, card->id);
  GdkRGBA flaw_colour = card->is_broken ? painter->error : drawing->warning;
  kiln_painter_set_colour(painter, card->flaw != NULL ? flaw_colour : colour, card->flaw != NULL ? 1 : 0.55f);
  kiln_painter_outline(painter, box, radius, card->flaw != NULL ? 1.5f : 1);
  graphene_rect_inset_r(&box, -3, -3, &halo);
  kiln_painter_set_colour(painter, painter->text, 0.9f);
  if (is_selected)
    kiln_painter_outline(painter, halo, radius + 2, 2);
}

static graphene_rect_t get_row(const KilnCard *card, float y, float height)
{
  return kiln_box_at(card->place.x + KILN_CARD_PADDING, y, TEXT_WIDTH, height);
}

static void draw_header(Drawing *drawing, const KilnCard *card)
{
  KilnPainter *painter = &drawing->painter;
  const KilnStep *step = card->step;
  const char *speaker = *step->speaker != '\0' ? step->speaker : drawing->designer->owner;
  const char *title = step->kind == KILN_STEP_LINE ? speaker : kiln_step_kind_get_label(step->kind);
  graphene_rect_t row = get_row(card, card->place.y + 1, KILN_CARD_HEADER), id_box = row;
  id_box.size.width = fminf(kiln_painter_measure(painter, card->id, KILN_TEXT_SMALL) + 2, TEXT_WIDTH / 2.0f);
  row.size.width -= id_box.size.width;
  id_box.origin.x += row.size.width;
  kiln_painter_set_colour(painter, get_colour(drawing, card), 1);
  kiln_painter_write(painter, row, title, KILN_TEXT_BOLD | KILN_TEXT_SMALL);
  kiln_painter_set_colour(painter, painter->text, 0.55f);
  kiln_painter_write(painter, id_box, card->id, KILN_TEXT_SMALL | KILN_TEXT_RIGHT);
}

/* `word` is the attribute's name in the file. Gives the height that it took. */
static float draw_rule(Drawing *drawing, const KilnCard *card, float y, const char *word, const char *text)
{
  if (*text == '\0')
    return 0;
  KilnPainter *painter = &drawing->painter;
  graphene_rect_t row = get_row(card, y, KILN_CARD_ROW);
  float indent = kiln_painter_measure(painter, word, KILN_TEXT_BOLD | KILN_TEXT_SMALL) + 5;
  kiln_painter_set_colour(painter, drawing->kinds[KILN_STEP_BRANCH], 1);
  kiln_painter_write(painter, row, word, KILN_TEXT_BOLD | KILN_TEXT_SMALL);
  row.origin.x += indent;
  row.size.width -= indent;
  kiln_painter_set_colour(painter, painter->text, 0.8f);
  kiln_painter_write(painter, row, text, KILN_TEXT_SMALL);
  return KILN_CARD_ROW;
}

/* Gives the y below them. */
static float draw_words(Drawing *drawing, const KilnCard *card)
{
  KilnPainter *painter = &drawing->painter;
  const KilnStep *step = card->step;
  float y = card->place.y + KILN_CARD_HEADER;
  draw_header(drawing, card);
  y += draw_rule(drawing, card, y + 2, "if", step->condition);
  set_paragraph(drawing->paragraph, step);
  kiln_painter_set_colour(painter, painter->text, card->is_unreachable ? 0.55f : 1);
  cairo_move_to(painter->cr, card->place.x + KILN_CARD_PADDING, y + KILN_CARD_PADDING / 3.0);
  pango_cairo_show_layout(painter->cr, drawing->paragraph);
  cairo_new_path(painter->cr);

  g_autofree char *call = kiln_step_dup_call(step);
  y += card->text_height - (card->text_height > 0 ? 3.0f : 0);
  y += draw_rule(drawing, card, y, "set", step->effects);
  return y + draw_rule(drawing, card, y, "call", call);
}

static float draw_start(Drawing *drawing, const KilnCard *card)
{
  kiln_painter_set_colour(&drawing->painter, drawing->painter.text, 1);
  kiln_painter_write(&drawing->painter, get_row(card, card->place.y + 2, KILN_CARD_HEADER),
                     C_("dialogue", "Start"), KILN_TEXT_BOLD | KILN_TEXT_CENTRED);
  return card->place.y + KILN_CARD_HEADER;
}

static void draw_port(Drawing *drawing, vec2s centre, const char *label, GdkRGBA colour, gboolean is_hot)
{
  KilnPainter *painter = &drawing->painter;
  kiln_painter_set_colour(painter, colour, 1);
  kiln_painter_fill_disc(painter, centre,
                         (*label != '\0' ? PORT_RADIUS : PORT_RADIUS / 2) + (is_hot ? 2 : 0));
  kiln_painter_set_colour(painter, painter->background, 1);
  kiln_painter_write(painter, kiln_box_at(centre.x - 12, centre.y - 8, 24, 16), label,
                     KILN_TEXT_SMALL | KILN_TEXT_BOLD | KILN_TEXT_CENTRED);
}

static void draw_ports(Drawing *drawing, guint number)
{
  const KilnDialogueDesigner *self = drawing->designer;
  const KilnCard *card = kiln_cards_get(self->cards, number);
  KilnSpot hovered = self->hovered.card == number ? self->hovered : (KilnSpot){0};
  for (guint i = 0; i < card->n_links; i++) {
    g_autofree char *label = card->n_links > 1 ? g_strdup_printf("%u", i + 1) : g_strdup("");
    draw_port(drawing, kiln_card_get_port(card, i), label, get_colour(drawing, card),
              hovered.kind == KILN_SPOT_PORT && hovered.link == card->first_link + i);
  }
  if (hovered.kind != KILN_SPOT_NOTHING || kiln_dialogue_designer_is_selected(self, card->id))
    draw_port(drawing, kiln_card_get_port(card, card->n_links), "+", drawing->painter.text,
              hovered.kind == KILN_SPOT_NEW_PORT);
}

static void draw_card(Drawing *drawing, guint number)
{
  KilnPainter *painter = &drawing->painter;
  const KilnCard *card = kiln_cards_get(drawing->designer->cards, number);
  graphene_rect_t box = kiln_box_at(card->place.x, card->place.y, KILN_CARD_WIDTH, card->height);
  draw_frame(drawing, card, box);
  if (drawing->designer->view.zoom >= LEAST_LEGIBLE_ZOOM) {
    float y = card->step != NULL ? draw_words(drawing, card) : draw_start(drawing, card);
    g_autofree char *flaw = card->flaw != NULL ? kiln_dup_sentence(card->flaw) : NULL;
    kiln_painter_set_colour(painter, card->is_broken ? painter->error : drawing->warning, 1);
    if (flaw != NULL)
      kiln_painter_write(painter, get_row(card, y, KILN_CARD_ROW), flaw, KILN_TEXT_SMALL);
  }
  kiln_painter_set_colour(painter, painter->background, 1 - FADED);
  if (*drawing->search != '\0' && !kiln_card_matches(card, drawing->search))
    kiln_painter_fill(painter, box, get_corner_radius(card));
  draw_ports(drawing, number);
}

static void draw_gesture(Drawing *drawing)
{
  const KilnDialogueDesigner *self = drawing->designer;
  KilnPainter *painter = &drawing->painter;
  vec2s start = self->drag_start, end = kiln_graph_view_to_graph(self->view, self->pointer);
  kiln_painter_set_colour(painter, painter->accent_text, 1);
  if (self->drag == KILN_CARD_DRAG_LINK) {
    kiln_painter_stroke_curve(painter, kiln_bezier_downwards(start, end), 2.5);
    draw_arrow(painter->cr, end);
  } else if (self->drag == KILN_CARD_DRAG_BOX) {
    graphene_rect_t box = kiln_box_at(start.x, start.y, end.x - start.x, end.y - start.y);
    graphene_rect_normalize(&box);
    kiln_painter_outline(painter, box, 0, 1 / self->view.zoom);
    kiln_painter_set_colour(painter, painter->accent, 0.12f);
    kiln_painter_fill(painter, box, 0);
  }
}

static void draw_links(Drawing *drawing)
{
  const KilnDialogueDesigner *self = drawing->designer;
  int chosen = kiln_card_canvas_find_chosen_link(self);
  gboolean has_lifted =
      self->drag == KILN_CARD_DRAG_LINK && self->has_moved && self->dragged.kind == KILN_SPOT_PORT;
  for (int round = 0; round < 2; round++) {
    for (guint i = 0; i < self->cards->links->len; i++) {
      gboolean is_stressed = (int)i == chosen || is_link_stressed(self, i);
      if (is_stressed == (round == 1) && !(has_lifted && i == self->dragged.link))
        draw_link(drawing, i, is_stressed, (int)i == chosen);
    }
  }
}

void kiln_card_canvas_draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer designer)
{
  KilnDialogueDesigner *self = designer;
  if (self->cards == NULL)
    return;
  Drawing drawing = {self, .paragraph = new_paragraph(self->canvas),
                     .search = gtk_editable_get_text(GTK_EDITABLE(self->search))};
  kiln_painter_init(&drawing.painter, self->canvas, cr);
  size_font(drawing.painter.layout);
  GtkStyleContext *style = gtk_widget_get_style_context(self->canvas);
  gboolean is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  drawing.kinds[KILN_STEP_LINE] = drawing.painter.accent_text;
  gtk_style_context_lookup_color(style, "success_color", &drawing.kinds[KILN_STEP_CHOICE]);
  gtk_style_context_lookup_color(style, is_dark ? "purple_1" : "purple_4", &drawing.kinds[KILN_STEP_BRANCH]);
  gtk_style_context_lookup_color(style, "warning_color", &drawing.warning);
  kiln_painter_set_colour(&drawing.painter, drawing.painter.background, 1);
  cairo_paint(cr);

  vec2s least = kiln_graph_view_to_graph(self->view, (vec2s){{-20, -20}});
  vec2s most = kiln_graph_view_to_graph(self->view, (vec2s){{(float)width + 20, (float)height + 20}});
  kiln_painter_enter_graph(&drawing.painter, self->view);
  draw_links(&drawing);
  for (guint i = 0; i < self->cards->cards->len; i++)
    if (kiln_card_touches(kiln_cards_get(self->cards, i), least, most))
      draw_card(&drawing, i);
  if (self->has_moved)
    draw_gesture(&drawing);
  kiln_painter_clear(&drawing.painter);
  g_object_unref(drawing.paragraph);
}
