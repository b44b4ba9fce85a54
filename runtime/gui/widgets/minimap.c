/* The host has the picture, and knows where the ground lies in it. */
#include "runtime/gui/behaviour.h"

#define NATURAL_SIDE 180 /* Standard units. */

static vec2s measure(KilnWidget *widget, float width)
{
  return glms_vec2_scale(glms_vec2_one(), kiln_widget_scale(widget, NATURAL_SIDE));
}

static void paint(KilnWidget *widget, KilnPainting *painting)
{
  const KilnGuiHost *host = &widget->page->kit->desc.host;
  KilnArea inside = kiln_widget_get_inside(widget);
  if (host->paint_minimap == NULL)
    return;
  kiln_painting_push_clip(painting, inside);
  host->paint_minimap(host->data, painting, inside);
  kiln_painting_pop_clip(painting);
}

/* It answers the press and not the release, so that the camera moves at once. */
static void point(KilnWidget *widget, const KilnPointerEvent *event)
{
  const KilnGuiHost *host = &widget->page->kit->desc.host;
  gboolean is_left = event->button == KILN_BUTTON_LEFT, is_press = event->action == KILN_POINTER_PRESS;
  float east, north;
  if (!(is_press || (is_left && event->action == KILN_POINTER_MOVE)) || host->find_minimap_ground == NULL ||
      !host->find_minimap_ground(host->data, kiln_widget_get_inside(widget), event->x, event->y, &east,
                                 &north))
    return;
  KilnGuiAttribute click = is_left ? KILN_GUI_ON_CLICK : KILN_GUI_ON_RIGHT_CLICK;
  KilnSignal *signal = kiln_widget_signal(widget, is_press ? click : KILN_GUI_ON_DRAG, event);
  if (signal == NULL)
    return;
  signal->has_ground = TRUE;
  signal->east = east;
  signal->north = north;
}

const KilnBehaviour kiln_minimap_behaviour = {
    .measure = measure, .paint = paint, .point = point, .takes_right_button = TRUE};
