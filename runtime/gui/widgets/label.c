#include "runtime/gui/behaviour.h"

static KilnText *shape(const KilnWidget *widget, float width)
{
  const char *text = kiln_widget_get_words(widget, KILN_GUI_TEXT);
  KilnTextFormat format = kiln_caption_get_format(widget);
  format.align = kiln_widget_get(widget, KILN_GUI_TEXT_ALIGN);
  format.width = isfinite(width) ? width + KILN_CAPTION_SLACK : 0;
  format.max_lines = !kiln_widget_get(widget, KILN_GUI_WRAP) && strchr(text, '\n') == NULL ? 1 : 0;
  return kiln_text_new(widget->page->kit->desc.fonts, text, &format);
}

static vec2s measure(KilnWidget *widget, float width)
{
  g_autoptr(KilnText) text = shape(widget, width);
  return kiln_text_get_size(text);
}

/* A row stretches a label to its height, so the text keeps to the middle of that. */
static void paint(KilnWidget *widget, KilnPainting *painting)
{
  KilnArea inside = kiln_widget_get_inside(widget);
  g_autoptr(KilnText) text = shape(widget, inside.width);
  KilnTextInk ink = kiln_caption_get_ink(widget);
  kiln_text_paint(text, painting, inside.x,
                  inside.y + fmaxf(inside.height - kiln_text_get_size(text).y, 0) / 2, &ink);
}

const KilnBehaviour kiln_label_behaviour = {.measure = measure, .paint = paint};
