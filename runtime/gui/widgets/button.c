#include "runtime/gui/behaviour.h"

/* The width of the icon, and of the gap after it. */
static float measure_icon(const KilnWidget *widget)
{
  if (!kiln_widget_has_text(widget, KILN_GUI_ICON))
    return 0;
  float gap = kiln_widget_has_text(widget, KILN_GUI_TEXT) ? kiln_widget_get_length(widget, KILN_GUI_GAP) : 0;
  return kiln_widget_get_length(widget, KILN_GUI_ICON_SIZE) + gap;
}

static vec2s measure(KilnWidget *widget, float width)
{
  vec2s size = {0};
  if (kiln_widget_has_text(widget, KILN_GUI_TEXT) ||
      (widget->children->len == 0 && !kiln_widget_has_text(widget, KILN_GUI_ICON)))
    size = kiln_caption_measure(widget, kiln_widget_get_words(widget, KILN_GUI_TEXT));
  if (kiln_widget_has_text(widget, KILN_GUI_ICON))
    size.y = fmaxf(size.y, kiln_widget_get_length(widget, KILN_GUI_ICON_SIZE));
  size.x += measure_icon(widget);
  return size;
}

static void paint_icon(const KilnWidget *widget, KilnPainting *painting, float middle_x, float side)
{
  KilnArea inside = kiln_widget_get_inside(widget);
  vec2s size;
  KilnPicture icon = {kiln_widget_get_texture(widget, KILN_GUI_ICON, &size),
                      .tint = kiln_widget_get_colour(widget, KILN_GUI_TINT)};
  if (icon.texture != NULL)
    kiln_paint_scaled(painting,
                      (KilnArea){middle_x - side / 2, inside.y + (inside.height - side) / 2, side, side},
                      icon, size, KILN_SCALING_CONTAIN);
}

static void paint(KilnWidget *widget, KilnPainting *painting)
{
  KilnArea inside = kiln_widget_get_inside(widget);
  KilnTextAlign align = kiln_widget_get(widget, KILN_GUI_TEXT_ALIGN);
  const char *text = kiln_widget_get_words(widget, KILN_GUI_TEXT);
  float side = kiln_widget_get_length(widget, KILN_GUI_ICON_SIZE);
  if (!kiln_widget_has_text(widget, KILN_GUI_ICON))
    kiln_caption_paint(widget, painting, text, inside, align);
  else if (text[0] == '\0')
    paint_icon(widget, painting, inside.x + inside.width / 2,
               fminf(side, fminf(widget->box.width, widget->box.height)));
  else {
    float width = fminf(measure(widget, INFINITY).x, inside.width), lead = measure_icon(widget);
    float left = inside.x + (inside.width - width) * (float)align / 2;
    paint_icon(widget, painting, left + side / 2, side);
    kiln_caption_paint(widget, painting, text,
                       (KilnArea){left + lead, inside.y, fmaxf(width - lead, 0), inside.height},
                       KILN_TEXT_LEFT);
  }
}

static void click(KilnWidget *widget, const KilnPointerEvent *cause)
{
  kiln_widget_play_sound(widget, KILN_GUI_CLICK_SOUND);
  kiln_widget_signal(widget, KILN_GUI_ON_CLICK, cause);
}

const KilnBehaviour kiln_button_behaviour = {.measure = measure, .paint = paint, .activate = click};
