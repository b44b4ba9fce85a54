#include "runtime/gui/behaviour.h"

#define LARGEST_TEXT 1024 /* Pixels. */

KilnTextFormat kiln_caption_get_format(const KilnWidget *widget)
{
  return (KilnTextFormat){
      .font =
          kiln_widget_has_text(widget, KILN_GUI_FONT) ? kiln_widget_get_text(widget, KILN_GUI_FONT) : NULL,
      .size = glm_clamp(kiln_widget_get_length(widget, KILN_GUI_TEXT_SIZE), 1, LARGEST_TEXT),
      .is_bold = kiln_widget_get(widget, KILN_GUI_BOLD),
      .has_markup =
          kiln_widget_kind_has(widget->kind, KILN_GUI_MARKUP) && kiln_widget_get(widget, KILN_GUI_MARKUP),
  };
}

KilnTextInk kiln_caption_get_ink(const KilnWidget *widget)
{
  float offset = fmaxf(roundf(kiln_widget_get_length(widget, KILN_GUI_TEXT_SIZE) / 16), 1);
  return (KilnTextInk){
      .colour = kiln_widget_get_colour(widget, KILN_GUI_TEXT_COLOUR),
      .shadow_offset = {{offset, offset}},
      .shadow_colour = kiln_widget_get_colour(widget, KILN_GUI_TEXT_SHADOW),
      .assets = widget->page->kit->desc.assets,
  };
}

vec2s kiln_caption_measure(const KilnWidget *widget, const char *text)
{
  KilnTextFormat format = kiln_caption_get_format(widget);
  g_autoptr(KilnText) shaped = kiln_text_new(widget->page->kit->desc.fonts, text, &format);
  return kiln_text_get_size(shaped);
}

void kiln_caption_paint(const KilnWidget *widget, KilnPainting *painting, const char *text, KilnArea area,
                        KilnTextAlign align)
{
  if (text[0] == '\0')
    return;
  KilnTextFormat format = kiln_caption_get_format(widget);
  format.align = align;
  format.width = area.width + KILN_CAPTION_SLACK;
  format.max_lines = strchr(text, '\n') == NULL ? 1 : 0;
  g_autoptr(KilnText) shaped = kiln_text_new(widget->page->kit->desc.fonts, text, &format);
  KilnTextInk ink = kiln_caption_get_ink(widget);
  kiln_text_paint(shaped, painting, area.x, area.y + (area.height - kiln_text_get_size(shaped).y) / 2, &ink);
}
