/* The widget that shows the cards: what is where in it, and what it looks at. */
#include "editor/ui/dialogue/designer-private.h"

#include "editor/ui/widgets.h"

#define DESIGNER "dialogue-designer"
#define MARGIN 24.0f
#define LEAST_FIRST_ZOOM 0.85f /* A dialogue opens large enough to be read. */
#define PORT_REACH 11.0f
#define LINK_REACH 7.0f

vec2s kiln_card_canvas_get_size(const KilnDialogueDesigner *self)
{
  return (vec2s){{(float)gtk_widget_get_width(self->canvas), (float)gtk_widget_get_height(self->canvas)}};
}

/* Of the cards that lie no further than `depth` above or below the start. */
static graphene_rect_t measure(const KilnCards *cards, float depth)
{
  graphene_rect_t bounds = {0};
  for (guint i = 0; i < cards->cards->len; i++) {
    const KilnCard *card = kiln_cards_get(cards, i);
    graphene_rect_t box = {{card->place.x, card->place.y}, {KILN_CARD_WIDTH, card->height}};
    if (fabsf(card->place.y - kiln_cards_get(cards, 0)->place.y) <= depth)
      graphene_rect_union(i > 0 ? &bounds : &box, &box, &bounds);
  }
  return bounds;
}

/* What cannot be shown whole is shown from its start. */
static void fit(KilnDialogueDesigner *self, float least_zoom)
{
  vec2s size = kiln_card_canvas_get_size(self), room = glms_vec2_subs(size, 2 * MARGIN);
  graphene_rect_t bounds = measure(self->cards, INFINITY);
  float fitting = fminf(room.x / bounds.size.width, room.y / bounds.size.height);
  float zoom = glm_clamp(fitting, least_zoom, 1);
  if (fitting < zoom)
    bounds = measure(self->cards, size.y / zoom);
  gboolean is_too_wide = bounds.size.width * zoom > 1.5f * size.x;
  float middle = is_too_wide ? kiln_card_get_centre(kiln_cards_get(self->cards, 0)).x
                             : bounds.origin.x + bounds.size.width / 2;
  self->view = (KilnGraphView){{{size.x / 2 - middle * zoom, MARGIN - bounds.origin.y * zoom}}, zoom};
  gtk_widget_queue_draw(self->canvas);
}

void kiln_card_canvas_fit(KilnDialogueDesigner *self)
{
  self->keeps_first_view = FALSE;
  fit(self, KILN_LEAST_GRAPH_ZOOM);
}

void kiln_card_canvas_show_start(KilnDialogueDesigner *self)
{
  fit(self, LEAST_FIRST_ZOOM);
}

void kiln_card_canvas_reveal(KilnDialogueDesigner *self, const char *id)
{
  const KilnCard *card = kiln_cards_find(self->cards, id);
  if (card == NULL)
    return;
  vec2s corner = kiln_graph_view_to_canvas(self->view, card->place);
  vec2s extent = glms_vec2_scale((vec2s){{KILN_CARD_WIDTH, card->height}}, self->view.zoom);
  vec2s spare = glms_vec2_sub(kiln_card_canvas_get_size(self), extent);

  /* There is room below for what follows it, if the canvas is high enough. */
  vec2s latest = {{spare.x - MARGIN, fmaxf(spare.y - 6 * MARGIN * self->view.zoom, spare.y / 2)}};
  vec2s wanted = glms_vec2_maxv(glms_vec2_minv(corner, latest), (vec2s){{MARGIN, MARGIN}});
  self->view.origin = glms_vec2_add(self->view.origin, glms_vec2_sub(wanted, corner));
  gtk_widget_queue_draw(self->canvas);
}

static KilnSpot find_in_card(const KilnCards *cards, guint number, vec2s place)
{
  const KilnCard *card = kiln_cards_get(cards, number);
  for (guint i = 0; i <= card->n_links; i++)
    if (glms_vec2_distance(kiln_card_get_port(card, i), place) < PORT_REACH)
      return i < card->n_links ? (KilnSpot){KILN_SPOT_PORT, number, card->first_link + i}
                               : (KilnSpot){KILN_SPOT_NEW_PORT, number};
  return kiln_card_touches(card, place, place) ? (KilnSpot){KILN_SPOT_CARD, number} : (KilnSpot){0};
}

static KilnSpot find_link(const KilnCards *cards, vec2s place, float reach)
{
  KilnSpot spot = {0};
  for (guint i = 0; i < cards->links->len; i++) {
    const KilnLink *link = kiln_cards_get_link(cards, i);
    for (guint n = 0; n < link->route->len; n++) {
      KilnBezier curve = g_array_index(link->route, KilnBezier, n);
      float span = glms_vec2_distance(curve.points[0], curve.points[3]);
      if (glms_vec2_distance(curve.points[0], place) > span + KILN_CARD_WIDTH)
        continue;
      float distance = kiln_bezier_get_distance(curve, place);
      if (distance < reach)
        spot = (KilnSpot){KILN_SPOT_LINK, link->from, i};
      reach = fminf(reach, distance);
    }
  }
  return spot;
}

KilnSpot kiln_card_canvas_find_spot(const KilnDialogueDesigner *self, vec2s in_canvas)
{
  if (self->cards == NULL)
    return (KilnSpot){0};
  vec2s place = kiln_graph_view_to_graph(self->view, in_canvas);
  for (guint i = self->cards->cards->len; i > 0; i--) {
    KilnSpot spot = find_in_card(self->cards, i - 1, place);
    if (spot.kind != KILN_SPOT_NOTHING)
      return spot;
  }
  return find_link(self->cards, place, LINK_REACH / self->view.zoom);
}

int kiln_card_canvas_find_chosen_link(const KilnDialogueDesigner *self)
{
  const KilnCard *from = self->chosen_to != NULL ? kiln_cards_find(self->cards, self->chosen_from) : NULL;
  for (guint i = 0; from != NULL && i < from->n_links; i++)
    if (kiln_cards_get(self->cards, kiln_cards_get_link(self->cards, from->first_link + i)->to)->id ==
        self->chosen_to)
      return (int)(from->first_link + i);
  return -1;
}

static void on_resized(KilnDialogueDesigner *self)
{
  if (self->keeps_first_view && self->cards != NULL)
    kiln_card_canvas_show_start(self);
}

GtkWidget *kiln_card_canvas_new(KilnDialogueDesigner *self)
{
  GtkWidget *canvas = g_object_new(GTK_TYPE_DRAWING_AREA, "name", "cards", "vexpand", TRUE, "focusable", TRUE,
                                   "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_accessible_update_property(
      GTK_ACCESSIBLE(canvas), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Graph of the dialogue"),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _("The arrow keys select a step, and Enter edits it. L, C and B add a line, a choice or a branch."),
      -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(canvas), kiln_card_canvas_draw, self, NULL);
  g_object_set_data(G_OBJECT(canvas), DESIGNER, self);
  g_signal_connect_swapped(canvas, "resize", G_CALLBACK(on_resized), self);
  return kiln_styled(canvas, "art-view drawn-control");
}

static void describe_place(const KilnDialogueDesigner *self, JsonObject *places, const char *from,
                           const char *to, vec2s place)
{
  g_autofree char *key = g_strconcat(from, to != NULL ? ">" : "", to, NULL);
  JsonArray *point = json_array_new();
  json_array_add_double_element(point, kiln_graph_view_to_canvas(self->view, place).x);
  json_array_add_double_element(point, kiln_graph_view_to_canvas(self->view, place).y);
  json_object_set_array_member(places, key, point);
}

JsonObject *kiln_dialogue_designer_describe(GtkWidget *widget)
{
  const KilnDialogueDesigner *self = g_object_get_data(G_OBJECT(widget), DESIGNER);
  if (self == NULL || self->cards == NULL)
    return NULL;
  JsonObject *report = json_object_new(), *places = json_object_new();
  for (guint i = 0; i < self->cards->cards->len; i++) {
    const KilnCard *card = kiln_cards_get(self->cards, i);
    describe_place(self, places, card->id, NULL, kiln_card_get_centre(card));
    describe_place(self, places, card->id, "", kiln_card_get_port(card, card->n_links));
    for (guint n = 0; n < card->n_links; n++)
      describe_place(
          self, places, card->id,
          kiln_cards_get(self->cards, kiln_cards_get_link(self->cards, card->first_link + n)->to)->id,
          kiln_card_get_port(card, n));
  }
  JsonArray *selected = json_array_new();
  for (guint i = 0; i < self->selection->len; i++)
    json_array_add_string_element(selected, self->selection->pdata[i]);
  json_object_set_object_member(report, "places", places);
  json_object_set_array_member(report, "selected", selected);
  json_object_set_string_member(report, "lit", self->lit);
  return report;
}
