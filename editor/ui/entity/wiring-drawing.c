/* Draws the wiring pane's graph. */
#include "editor/entity/wire-arrows.h"
#include "editor/ui/entity/painter.h"
#include "editor/ui/entity/wiring-private.h"
#include "runtime/game/firings.h"

#define PORT_RADIUS 4.5
#define CORNER_RADIUS 7.0f
#define LEAST_LEGIBLE_ZOOM 0.4f
#define WIDEST_REMARK 110.0f

static GdkRGBA unpack(guint32 rgb)
{
  return (GdkRGBA){(float)(rgb >> 16) / 255, (float)((rgb >> 8) & 255) / 255, (float)(rgb & 255) / 255, 1};
}

/* The colours of the arrows in the view, darker on a light background. */
static GdkRGBA get_wire_colour(const KilnPainter *painter, guint32 rgb)
{
  GdkRGBA colour = unpack(rgb);
  float share = painter->background.green > 0.5f ? 0.7f : 1;
  return (GdkRGBA){colour.red * share, colour.green * share, colour.blue * share, 1};
}

float kiln_wiring_get_glow(KilnWiringPane *self, const KilnWire *wire, float *progress)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (state->game == NULL || kiln_game_get_map_path(state->game) != state->map_path)
    return 0;
  const KilnFiring *firing = kiln_firings_find(kiln_game_get_firings(state->game), wire->source, wire->name);
  if (firing == NULL)
    return 0;
  if (progress != NULL)
    *progress = kiln_firing_get_progress(firing, kiln_game_get_seconds(state->game));
  return kiln_firing_get_glow(firing, kiln_game_get_seconds(state->game));
}

static void draw_remarks(KilnPainter *painter, const KilnWire *wire, vec2s centre, GdkRGBA colour)
{
  g_autofree char *remarks = kiln_wire_dup_remarks(wire);
  if (*remarks == '\0')
    return;
  float width = fminf(kiln_painter_measure(painter, remarks, KILN_TEXT_SMALL) + 2, WIDEST_REMARK);
  graphene_rect_t text = kiln_box_at(centre.x - width / 2, centre.y - 9, width, 18), pill;
  graphene_rect_inset_r(&text, -7, 0, &pill);
  kiln_painter_set_colour(painter, painter->background, 1);
  kiln_painter_fill(painter, pill, 9);
  kiln_painter_set_colour(painter, colour, 1);
  kiln_painter_outline(painter, pill, 8.5f, 1);
  kiln_painter_set_colour(painter, painter->text, 1);
  kiln_painter_write(painter, text, remarks, KILN_TEXT_SMALL);
}

static void draw_edge(KilnWiringPane *self, KilnPainter *painter, guint index, gboolean is_chosen)
{
  const KilnGraphEdge *edge = kiln_wire_graph_get_edge(self->graph, index);
  const KilnGraphNode *target = kiln_wire_graph_get_node(self->graph, edge->to);
  KilnBezier curve = kiln_wiring_get_curve(self->graph, index);
  gboolean is_hovered = self->hovered.kind == KILN_PART_EDGE && self->hovered.index == index;
  gboolean is_broken = kiln_graph_node_get_port_info(target, KILN_SIDE_ACTIONS, edge->action)->is_unknown;
  GdkRGBA colour = is_broken ? painter->error : get_wire_colour(painter, KILN_WIRE_COLOUR);
  kiln_painter_set_colour(painter, painter->accent_text, 0.55f);
  if (is_chosen)
    kiln_painter_stroke_curve(painter, curve, 8);
  kiln_painter_set_colour(painter, colour, is_chosen || is_hovered ? 1 : 0.8f);
  kiln_painter_stroke_curve(painter, curve, is_chosen || is_hovered ? 3 : 2);

  float progress = 1, glow = kiln_wiring_get_glow(self, &edge->wire, &progress);
  kiln_painter_set_colour(painter, get_wire_colour(painter, KILN_LIT_WIRE_COLOUR), glow);
  if (glow > 0)
    kiln_painter_stroke_curve(painter, curve, 2 + 3 * glow);
  if (self->view.zoom >= LEAST_LEGIBLE_ZOOM)
    draw_remarks(painter, &edge->wire, kiln_bezier_get_point(curve, 0.62f), colour);
  kiln_painter_set_colour(painter, painter->text, 1);
  if (glow > 0 && progress < 1)
    kiln_painter_fill_disc(painter, kiln_bezier_get_point(curve, progress), 6);
  self->was_lit |= glow > 0;
}

/* While a wire is dragged, only the ports that could take it stand out. */
static void draw_port(KilnWiringPane *self, KilnPainter *painter, KilnGraphPart part)
{
  const KilnGraphNode *node = kiln_wire_graph_get_node(self->graph, part.index);
  const KilnGraphPort *port = kiln_graph_node_get_port_info(node, part.side, part.port);
  vec2s centre = kiln_graph_node_get_port(node, part.side, part.port);
  gboolean is_wiring = self->drag == KILN_GRAPH_DRAG_WIRE && self->has_moved;
  gboolean is_idle =
      is_wiring && part.side == self->dragged.side && memcmp(&part, &self->dragged, sizeof part) != 0;
  gboolean is_hot = !is_idle && memcmp(&part, &self->hovered, sizeof part) == 0;
  GdkRGBA colour = port->is_unknown ? painter->error : get_wire_colour(painter, KILN_WIRE_COLOUR);
  kiln_painter_set_colour(painter, colour, is_idle ? 0.3f : 1);
  kiln_painter_fill_disc(painter, centre, is_hot ? PORT_RADIUS + 2 : PORT_RADIUS);
  kiln_painter_set_colour(painter, painter->background, 1);
  if (!port->is_used && !is_hot)
    kiln_painter_fill_disc(painter, centre, PORT_RADIUS - 1.5);
  if (self->view.zoom < LEAST_LEGIBLE_ZOOM)
    return;

  gboolean is_message = part.side == KILN_SIDE_MESSAGES;
  const char *opposite = part.port < node->ports[!part.side]->len
                             ? kiln_graph_node_get_port_info(node, !part.side, part.port)->name
                             : "";
  float room = KILN_NODE_WIDTH - 30;
  float width = room - fminf(kiln_painter_measure(painter, opposite, KILN_TEXT_PLAIN), room / 2);
  float opacity = port->is_used || is_hot ? 1 : 0.7f;
  kiln_painter_set_colour(painter, port->is_unknown ? painter->error : painter->text,
                          is_idle ? 0.3f : opacity);
  kiln_painter_write(
      painter, kiln_box_at(is_message ? centre.x - 11 - width : centre.x + 11, centre.y - 10, width, 20),
      *port->name != '\0' ? port->name : "?", is_message ? KILN_TEXT_RIGHT : KILN_TEXT_PLAIN);
}

static void draw_frame(KilnWiringPane *self, KilnPainter *painter, const KilnGraphNode *node,
                       graphene_rect_t box)
{
  KilnStage *stage = kiln_wiring_pane_get_stage(self);
  gboolean is_selected = stage != NULL && node->id != 0 && kiln_stage_is_selected(stage, node->id);
  kiln_painter_set_colour(painter, painter->background, 1);
  kiln_painter_fill(painter, box, CORNER_RADIUS);
  kiln_painter_set_colour(painter, painter->text, 0.09f);
  kiln_painter_fill(painter, box, CORNER_RADIUS);

  cairo_save(painter->cr);
  cairo_rectangle(painter->cr, box.origin.x, box.origin.y, box.size.width, KILN_NODE_HEADER);
  cairo_clip(painter->cr);
  kiln_painter_set_colour(painter, is_selected ? painter->accent : painter->text, is_selected ? 0.55f : 0.1f);
  kiln_painter_fill(painter, box, CORNER_RADIUS);
  cairo_restore(painter->cr);
  kiln_painter_set_colour(painter, is_selected ? painter->accent_text : painter->text,
                          is_selected ? 1 : 0.18f);
  kiln_painter_outline(painter, box, CORNER_RADIUS, is_selected ? 1.5f : 1);
}

static void draw_node(KilnWiringPane *self, KilnPainter *painter, guint index, graphene_rect_t view)
{
  const KilnGraphNode *node = kiln_wire_graph_get_node(self->graph, index);
  gboolean is_unfolded = kiln_wiring_is_unfolded(self, index) || node->n_rows <= node->n_folded_rows + 1;
  graphene_rect_t box = kiln_box_at(node->place.x, node->place.y, KILN_NODE_WIDTH,
                                    kiln_graph_node_get_height(node, is_unfolded));
  if (!graphene_rect_intersection(&box, &view, NULL))
    return;
  draw_frame(self, painter, node, box);
  g_autofree char *title =
      node->id != 0 ? g_strdup(node->title) : g_strdup_printf(_("%s (missing)"), node->title);
  kiln_painter_set_colour(painter, node->id != 0 ? painter->text : painter->error, 1);
  kiln_painter_write(painter,
                     kiln_box_at(box.origin.x + 11, box.origin.y, KILN_NODE_WIDTH - 22, KILN_NODE_HEADER),
                     title, KILN_TEXT_BOLD);

  guint n_hidden = 0;
  for (KilnSide side = 0; side < KILN_N_SIDES; side++) {
    guint n_shown = is_unfolded ? node->ports[side]->len : MIN(node->ports[side]->len, node->n_folded_rows);
    for (guint port = 0; port < n_shown; port++)
      draw_port(self, painter, (KilnGraphPart){KILN_PART_PORT, index, side, port});
    n_hidden += node->ports[side]->len - n_shown;
  }
  g_autofree char *more = g_strdup_printf(_("%u more"), n_hidden);
  vec2s foot = kiln_graph_node_get_port(node, KILN_SIDE_ACTIONS, node->n_folded_rows);
  kiln_painter_set_colour(painter, painter->text, 0.5f);
  if (n_hidden > 0 && self->view.zoom >= LEAST_LEGIBLE_ZOOM)
    kiln_painter_write(painter, kiln_box_at(foot.x + 11, foot.y - 10, KILN_NODE_WIDTH - 22, 20), more,
                       KILN_TEXT_SMALL);
}

static void draw_loose_wire(KilnWiringPane *self, KilnPainter *painter)
{
  KilnGraphPart start = self->dragged, end = self->hovered;
  vec2s fixed =
      kiln_graph_node_get_port(kiln_wire_graph_get_node(self->graph, start.index), start.side, start.port);
  vec2s loose =
      end.kind == KILN_PART_PORT && end.side != start.side
          ? kiln_graph_node_get_port(kiln_wire_graph_get_node(self->graph, end.index), end.side, end.port)
          : kiln_graph_view_to_graph(self->view, self->pointer);
  KilnBezier curve =
      start.side == KILN_SIDE_MESSAGES ? kiln_curve_between(fixed, loose) : kiln_curve_between(loose, fixed);
  kiln_painter_set_colour(painter, get_wire_colour(painter, KILN_WIRE_COLOUR), 1);
  kiln_painter_stroke_curve(painter, curve, 3);
}

void kiln_wiring_draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KilnWiringPane *self = data;
  g_auto(KilnPainter) painter = {0};
  kiln_painter_init(&painter, GTK_WIDGET(area), cr);
  kiln_painter_set_colour(&painter, painter.background, 1);
  cairo_paint(cr);
  kiln_painter_set_colour(&painter, painter.accent_text, 0.5f);
  if (gtk_widget_has_visible_focus(GTK_WIDGET(area)))
    kiln_painter_outline(&painter, kiln_box_at(0, 0, width, height), 0, 2);

  vec2s corner = kiln_graph_view_to_graph(self->view, (vec2s){{-10, -10}});
  graphene_rect_t view = kiln_box_at(corner.x, corner.y, ((float)width + 20) / self->view.zoom,
                                     ((float)height + 20) / self->view.zoom);
  kiln_painter_enter_graph(&painter, self->view);
  self->was_lit = FALSE;
  int chosen = kiln_wiring_pane_find_chosen(self);
  gboolean is_wiring = self->drag == KILN_GRAPH_DRAG_WIRE && self->has_moved;
  for (guint i = 0; i < self->graph->edges->len; i++)
    if (!is_wiring || (int)i != self->moved_edge)
      draw_edge(self, &painter, i, (int)i == chosen);
  for (int round = 0; round < 2; round++)
    for (guint i = 0; i < self->graph->nodes->len; i++)
      if (kiln_wiring_is_unfolded(self, i) == (round == 1))
        draw_node(self, &painter, i, view);
  if (is_wiring)
    draw_loose_wire(self, &painter);
}
