/* What the pointer does among the cards. A drag changes only the picture until it ends, so Escape has nothing
 * to take back. */
#include "editor/ui/dialogue/designer-private.h"

#include "editor/ui/entity/painter.h"
#include "editor/ui/widgets.h"

#define STEADY_PIXELS 4

typedef KilnDialogueDesigner Designer;

static KilnCard *get_card(const Designer *self, KilnSpot spot)
{
  return kiln_cards_get(self->cards, spot.card);
}

static const char *get_link_end(const Designer *self, KilnSpot spot)
{
  return kiln_cards_get(self->cards, kiln_cards_get_link(self->cards, spot.link)->to)->id;
}

static void hover(Designer *self, vec2s in_canvas)
{
  KilnSpot spot = kiln_card_canvas_find_spot(self, in_canvas);
  if (memcmp(&spot, &self->hovered, sizeof spot) != 0)
    gtk_widget_queue_draw(self->canvas);
  self->pointer = in_canvas;
  self->hovered = spot;
}

static void on_motion(Designer *self, double x, double y)
{
  if (self->drag == KILN_CARD_DRAG_NONE)
    hover(self, (vec2s){{(float)x, (float)y}});
}

static void on_leave(Designer *self)
{
  if (self->drag == KILN_CARD_DRAG_NONE)
    self->hovered = (KilnSpot){0};
  gtk_widget_queue_draw(self->canvas);
}

/* A card that is selected already keeps its companions, to be dragged with them. */
static void press_card(Designer *self, const char *id, gboolean toggles)
{
  gboolean was_selected = g_ptr_array_remove(self->selection, (gpointer)id);
  if (!was_selected && !toggles)
    kiln_dialogue_designer_select(self, NULL);
  if (!was_selected || !toggles)
    g_ptr_array_add(self->selection, (gpointer)id);
  self->chosen_to = NULL;
}

static void choose_link(Designer *self, KilnSpot spot)
{
  kiln_dialogue_designer_select(self, NULL);
  self->chosen_from = get_card(self, spot)->id;
  self->chosen_to = get_link_end(self, spot);
}

static KilnCardDrag press(Designer *self, gboolean extends)
{
  KilnSpot spot = self->dragged;
  const KilnCard *card = get_card(self, spot);
  if (spot.kind == KILN_SPOT_NOTHING)
    return extends ? KILN_CARD_DRAG_BOX : KILN_CARD_DRAG_PAN;
  if (spot.kind == KILN_SPOT_CARD) {
    press_card(self, card->id, extends);
    return extends ? KILN_CARD_DRAG_NONE : KILN_CARD_DRAG_CARDS;
  }
  if (spot.kind != KILN_SPOT_NEW_PORT)
    choose_link(self, spot);
  if (spot.kind == KILN_SPOT_LINK)
    return KILN_CARD_DRAG_PAN;
  self->drag_start =
      kiln_card_get_port(card, spot.kind == KILN_SPOT_PORT ? spot.link - card->first_link : card->n_links);
  return KILN_CARD_DRAG_LINK;
}

static void follow_pointer(Designer *self, vec2s in_canvas)
{
  vec2s way = glms_vec2_sub(kiln_graph_view_to_graph(self->view, in_canvas), self->drag_start);
  self->pointer = in_canvas;
  if (self->drag == KILN_CARD_DRAG_PAN) {
    self->view.origin = glms_vec2_muladds(way, self->view.zoom, self->view.origin);
  } else if (self->drag == KILN_CARD_DRAG_LINK) {
    hover(self, in_canvas);
  } else if (self->drag == KILN_CARD_DRAG_CARDS) {
    way = (vec2s){{roundf(way.x), roundf(way.y)}};
    for (guint i = 0; i < self->selection->len; i++) {
      KilnCard *card = kiln_cards_find(self->cards, self->selection->pdata[i]);
      card->place = glms_vec2_add(card->place, way);
    }
    self->drag_start = glms_vec2_add(self->drag_start, way);
    kiln_cards_route(self->cards);
  }
  gtk_widget_queue_draw(self->canvas);
}

/* At the canvas's edge the graph creeps along under what is being dragged. */
static gboolean creep(GtkWidget *canvas, GdkFrameClock *clock, gpointer designer)
{
  Designer *self = designer;
  if (self->drag == KILN_CARD_DRAG_NONE || self->drag == KILN_CARD_DRAG_PAN)
    return G_SOURCE_REMOVE;
  vec2s way = kiln_graph_find_creep(self->pointer, kiln_card_canvas_get_size(self));
  self->view.origin = glms_vec2_add(self->view.origin, way);
  if (glms_vec2_norm2(way) > 0)
    follow_pointer(self, self->pointer);
  return G_SOURCE_CONTINUE;
}

static void on_drag_begin(Designer *self, double x, double y, GtkGestureSingle *gesture)
{
  gtk_widget_grab_focus(self->canvas);
  if (!kiln_dialogue_designer_prepare(self))
    return;
  guint button = gtk_gesture_single_get_current_button(gesture);
  GdkModifierType keys = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
  hover(self, (vec2s){{(float)x, (float)y}});
  self->press = self->pointer;
  self->dragged = self->hovered;
  self->drag_start = kiln_graph_view_to_graph(self->view, self->pointer);
  self->has_moved = self->keeps_first_view = FALSE;
  self->drag = button == GDK_BUTTON_PRIMARY ? press(self, (keys & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0)
                                            : KILN_CARD_DRAG_PAN;
  kiln_dialogue_designer_show_selection(self);
}

static void on_drag_update(Designer *self, double x, double y)
{
  if (self->drag == KILN_CARD_DRAG_NONE || (!self->has_moved && hypot(x, y) <= STEADY_PIXELS))
    return;
  if (!self->has_moved)
    gtk_widget_add_tick_callback(self->canvas, creep, self, NULL);
  self->has_moved = TRUE;
  follow_pointer(self, glms_vec2_add(self->press, (vec2s){{(float)x, (float)y}}));
}

/* Cards stay where they are once the pointer has worked on them. */
static gboolean begin_edit(Designer *self, const char *name, KilnArtEdit *edit)
{
  if (!kiln_art_page_begin_edit(self->page, name, edit))
    return FALSE;
  kiln_cards_pin(self->cards, *edit);
  return TRUE;
}

static void drop_cards(Designer *self)
{
  KilnArtEdit edit;
  if (!begin_edit(self, _("Move Steps"), &edit))
    return;
  for (guint i = 0; i < self->selection->len; i++)
    kiln_step_place(edit, self->selection->pdata[i],
                    kiln_cards_find(self->cards, self->selection->pdata[i])->place);
  kiln_dialogue_designer_end_edit(self, FALSE);
}

static void select_in_box(Designer *self)
{
  vec2s end = kiln_graph_view_to_graph(self->view, self->pointer);
  for (guint i = 0; i < self->cards->cards->len; i++) {
    const KilnCard *card = kiln_cards_get(self->cards, i);
    if (kiln_card_touches(card, glms_vec2_minv(self->drag_start, end),
                          glms_vec2_maxv(self->drag_start, end)) &&
        !kiln_dialogue_designer_is_selected(self, card->id))
      g_ptr_array_add(self->selection, (gpointer)card->id);
  }
}

/* A card that offers choices gets one more. */
static KilnStepKind choose_kind(const Designer *self, const KilnCard *from)
{
  for (guint i = 0; from != NULL && i < from->n_links; i++)
    if (kiln_cards_get(self->cards, kiln_cards_get_link(self->cards, from->first_link + i)->to)->step->kind ==
        KILN_STEP_CHOICE)
      return KILN_STEP_CHOICE;
  return KILN_STEP_LINE;
}

/* `from` may be NULL. The card hangs from the pointer, unless the editor is to place it. */
static void add_step(Designer *self, const KilnCard *from, gboolean is_at_pointer)
{
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(self->page, _("Add Step"), &edit))
    return;
  const char *id = kiln_step_add(edit, choose_kind(self, from), from != NULL ? from->id : NULL);
  if (is_at_pointer) {
    vec2s place = kiln_graph_view_to_graph(self->view, self->pointer);
    kiln_cards_pin(self->cards, edit);
    kiln_step_place(edit, id, (vec2s){{place.x - KILN_CARD_WIDTH / 2.0f, place.y}});
  }
  kiln_dialogue_designer_select(self, id);
  kiln_dialogue_designer_end_edit(self, !is_at_pointer);
  kiln_step_form_start_typing(self->form);
}

static void link_to(Designer *self, const char *to)
{
  const KilnCard *from = get_card(self, self->dragged);
  gboolean is_moved = self->dragged.kind == KILN_SPOT_PORT;
  KilnArtEdit edit;
  if ((is_moved && get_link_end(self, self->dragged) == to) || !begin_edit(self, _("Link Steps"), &edit))
    return;
  if (is_moved)
    kiln_step_unlink(edit, from->id, get_link_end(self, self->dragged));
  kiln_step_link(edit, from->id, to, is_moved ? self->dragged.link - from->first_link : G_MAXUINT);
  kiln_dialogue_designer_end_edit(self, FALSE);
}

static void reorder(Designer *self, guint position)
{
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(self->page, _("Reorder Links"), &edit))
    return;
  kiln_step_link(edit, get_card(self, self->dragged)->id, get_link_end(self, self->dragged), position);
  kiln_dialogue_designer_end_edit(self, FALSE);
}

static void drop_link(Designer *self)
{
  KilnSpot start = self->dragged, end = self->hovered;
  const KilnCard *from = get_card(self, start);
  gboolean is_on_card = end.kind != KILN_SPOT_NOTHING && end.kind != KILN_SPOT_LINK;
  if (!is_on_card && start.kind == KILN_SPOT_NEW_PORT)
    add_step(self, from, TRUE);
  else if (is_on_card && end.card != start.card && get_card(self, end)->step != NULL)
    link_to(self, get_card(self, end)->id);
  else if (is_on_card && end.card == start.card && start.kind == KILN_SPOT_PORT && end.kind != KILN_SPOT_CARD)
    reorder(self, end.kind == KILN_SPOT_PORT ? end.link - from->first_link : G_MAXUINT);
}

static void show_menu(Designer *self)
{
  if (self->dragged.kind == KILN_SPOT_NOTHING)
    kiln_dialogue_designer_select(self, NULL);
  else if (self->dragged.kind >= KILN_SPOT_PORT)
    choose_link(self, self->dragged);
  else
    press_card(self, get_card(self, self->dragged)->id, FALSE);
  graphene_point_t at;
  if (!gtk_widget_compute_point(self->canvas, gtk_widget_get_parent(self->menu),
                                &GRAPHENE_POINT_INIT(self->pointer.x, self->pointer.y), &at))
    return;
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void click(Designer *self, guint button)
{
  KilnSpot spot = self->dragged;
  if (button == GDK_BUTTON_SECONDARY)
    show_menu(self);
  else if (button == GDK_BUTTON_PRIMARY && spot.kind == KILN_SPOT_NEW_PORT)
    add_step(self, get_card(self, spot), FALSE);
  else if (button == GDK_BUTTON_PRIMARY && spot.kind <= KILN_SPOT_CARD)
    kiln_dialogue_designer_select(self, spot.kind == KILN_SPOT_CARD ? get_card(self, spot)->id : NULL);
}

static void on_drag_end(Designer *self, double x, double y, GtkGestureSingle *gesture)
{
  KilnCardDrag drag = self->drag;
  self->drag = KILN_CARD_DRAG_NONE;
  if (drag == KILN_CARD_DRAG_NONE)
    return;
  if (drag == KILN_CARD_DRAG_BOX)
    select_in_box(self);
  else if (!self->has_moved)
    click(self, gtk_gesture_single_get_current_button(gesture));
  else if (drag == KILN_CARD_DRAG_CARDS)
    drop_cards(self);
  else if (drag == KILN_CARD_DRAG_LINK)
    drop_link(self);
  kiln_dialogue_designer_show_selection(self);
}

static void on_released(Designer *self, int n_presses)
{
  if (n_presses != 2 || self->has_moved || self->dragged.kind > KILN_SPOT_CARD || self->cards == NULL)
    return;
  self->drag = KILN_CARD_DRAG_NONE;
  if (self->dragged.kind == KILN_SPOT_CARD)
    kiln_step_form_start_typing(self->form);
  else
    add_step(self, NULL, TRUE);
}

static gboolean on_scroll(Designer *self, double right, double down, GtkEventControllerScroll *controller)
{
  self->keeps_first_view = FALSE;
  kiln_graph_view_zoom(&self->view, kiln_scroll_get_notches(controller, down), self->pointer);
  gtk_widget_queue_draw(self->canvas);
  return TRUE;
}

/* A card cuts its rows short. */
static char *dup_card_tooltip(const KilnCard *card)
{
  g_autofree char *flaw = card->flaw != NULL ? kiln_dup_sentence(card->flaw) : g_strdup("");
  GString *text = g_string_new(flaw);
  if (card->step != NULL && *card->step->condition != '\0')
    g_string_append_printf(text, "\nif %s", card->step->condition);
  if (card->step != NULL && *card->step->effects != '\0')
    g_string_append_printf(text, "\nset %s", card->step->effects);
  return g_strstrip(g_string_free(text, FALSE));
}

static char *dup_tooltip(const Designer *self, KilnSpot spot)
{
  if (spot.kind == KILN_SPOT_CARD)
    return dup_card_tooltip(get_card(self, spot));
  if (spot.kind == KILN_SPOT_NEW_PORT)
    return g_strdup(_("Drag to a card to link it, or to an empty place for a new step"));
  if (!kiln_cards_get_link(self->cards, spot.link)->is_tried)
    return g_strdup(_("Never taken, since an earlier link has no condition"));
  return g_strdup(spot.kind == KILN_SPOT_PORT
                      ? _("Links are tried in this order. Drag it to another number, or to another card")
                      : "");
}

static gboolean on_tooltip(Designer *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  if (by_keyboard || self->hovered.kind == KILN_SPOT_NOTHING || self->drag != KILN_CARD_DRAG_NONE)
    return FALSE;
  g_autofree char *text = dup_tooltip(self, self->hovered);
  gtk_tooltip_set_text(tooltip, text);
  return *text != '\0';
}

void kiln_card_canvas_attach_pointer(KilnDialogueDesigner *self)
{
  GtkGesture *drag = gtk_gesture_drag_new(), *clicks = gtk_gesture_click_new();
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(clicks, "released", G_CALLBACK(on_released), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  g_signal_connect_swapped(self->canvas, "query-tooltip", G_CALLBACK(on_tooltip), self);
  gtk_widget_add_controller(self->canvas, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(self->canvas, GTK_EVENT_CONTROLLER(clicks));
  gtk_widget_add_controller(self->canvas, motion);
  gtk_widget_add_controller(self->canvas, scroll);
}
