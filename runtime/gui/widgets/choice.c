/* One option at a time between two arrows, which suits a gamepad as well as a pointer. */
#include "runtime/gui/behaviour.h"

#define ARROW_ROOM 1.3f /* Times the size of text. */

const char *kiln_option_get_value(const KilnWidget *option)
{
  return kiln_widget_get_text(option, option->own[KILN_GUI_CHOSEN] != NULL ? KILN_GUI_CHOSEN : KILN_GUI_TEXT);
}

KilnWidget *kiln_choice_get_option(const KilnWidget *choice)
{
  KILN_WIDGET_FOREACH (option, choice)
    if (strcmp(kiln_option_get_value(option), kiln_widget_get_text(choice, KILN_GUI_CHOSEN)) == 0)
      return option;
  return kiln_widget_get_child(choice, 0);
}

static const char *get_words(const KilnWidget *option)
{
  if (!kiln_widget_has_text(option, KILN_GUI_TEXT))
    return kiln_option_get_value(option);
  gboolean translates = kiln_widget_get(option->parent, KILN_GUI_TRANSLATE);
  return translates ? kiln_widget_get_words(option, KILN_GUI_TEXT)
                    : kiln_widget_get_text(option, KILN_GUI_TEXT);
}

static vec2s measure(KilnWidget *widget, float width)
{
  vec2s size = kiln_caption_measure(widget, "");
  KILN_WIDGET_FOREACH (option, widget)
    size = glms_vec2_maxv(size, kiln_caption_measure(widget, get_words(option)));
  size.x += 2 * ARROW_ROOM * kiln_widget_get_length(widget, KILN_GUI_TEXT_SIZE);
  return size;
}

static void paint_arrow(const KilnWidget *widget, KilnPainting *painting, vec2s tip, float direction)
{
  float em = kiln_widget_get_length(widget, KILN_GUI_TEXT_SIZE), arm = 0.3f * em;
  KilnColour colour = kiln_widget_get_colour(widget, KILN_GUI_ACCENT);
  if (widget->children->len < 2)
    colour.alpha *= 0.3f;
  float back = tip.x - direction * 1.3f * arm;
  kiln_painting_add_triangle(painting, (vec2s[]){tip, {{back, tip.y - arm}}, {{back, tip.y + arm}}}, colour);
}

static void paint(KilnWidget *widget, KilnPainting *painting)
{
  KilnArea inside = kiln_widget_get_inside(widget);
  float room = ARROW_ROOM * kiln_widget_get_length(widget, KILN_GUI_TEXT_SIZE),
        middle = inside.y + inside.height / 2;
  paint_arrow(widget, painting, (vec2s){{inside.x + room / 8, middle}}, -1);
  paint_arrow(widget, painting, (vec2s){{inside.x + inside.width - room / 8, middle}}, 1);
  const KilnWidget *option = kiln_choice_get_option(widget);
  if (option != NULL)
    kiln_caption_paint(widget, painting, get_words(option),
                       kiln_area_inset(inside, (KilnInsets){.left = room, .right = room}), KILN_TEXT_CENTRE);
}

static void step(KilnWidget *widget, gboolean goes_back, const KilnPointerEvent *cause)
{
  guint count = widget->children->len;
  if (count < 2)
    return;
  guint index = (kiln_choice_get_option(widget)->index + (goes_back ? count - 1 : 1)) % count;
  kiln_widget_set_text(widget, KILN_GUI_CHOSEN, kiln_option_get_value(widget->children->pdata[index]));
  kiln_widget_play_sound(widget, KILN_GUI_CLICK_SOUND);
  kiln_widget_signal(widget, KILN_GUI_ON_CHANGE, cause);
}

static void point(KilnWidget *widget, const KilnPointerEvent *event)
{
  if (kiln_widget_is_click(widget, event))
    step(widget, event->button == KILN_BUTTON_RIGHT || event->x < widget->box.x + widget->box.width / 3,
         event);
}

static gboolean navigate(KilnWidget *widget, KilnNavigation navigation)
{
  if (navigation != KILN_NAVIGATE_LEFT && navigation != KILN_NAVIGATE_RIGHT &&
      navigation != KILN_NAVIGATE_ACCEPT)
    return FALSE;
  step(widget, navigation == KILN_NAVIGATE_LEFT, NULL);
  return TRUE;
}

const KilnBehaviour kiln_choice_behaviour = {
    .measure = measure, .paint = paint, .point = point, .takes_right_button = TRUE, .navigate = navigate};
