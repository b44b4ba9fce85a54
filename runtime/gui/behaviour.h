/* What each kind of widget does besides having a background and children, and the parts that they share. */
#pragma once
#include "runtime/gui/page-private.h"
#include "runtime/text/text.h"

/* Any function may be NULL. Lengths are in pixels. */
typedef struct {
  gsize memory_size; /* A widget's `memory` starts as that many zeroes. */
  void (*clear)(KilnWidget *widget);
  void (*changed)(KilnWidget *widget, KilnGuiAttribute attribute);

  /* The size of its own content, without padding, given so much width; that may be infinite. */
  vec2s (*measure)(KilnWidget *widget, float width);

  /* TRUE if it is in motion. */
  gboolean (*update)(KilnWidget *widget, double seconds);
  void (*suspend)(KilnWidget *widget);

  /* Over the background, and under the children. */
  void (*paint)(KilnWidget *widget, KilnPainting *painting);
  gboolean paints_own_picture;

  /* A press of the left button, and what follows until its release. With `takes_right_button`, of either. */
  void (*point)(KilnWidget *widget, const KilnPointerEvent *event);
  gboolean takes_right_button;

  /* In place of `point` and `navigate`: a click, or with no `cause` the key that accepts. */
  void (*activate)(KilnWidget *widget, const KilnPointerEvent *cause);

  /* While it has the focus. TRUE if it had a use for it. */
  gboolean (*navigate)(KilnWidget *widget, KilnNavigation navigation);
} KilnBehaviour;

const KilnBehaviour *kiln_widget_get_behaviour(const KilnWidget *widget);

extern const KilnBehaviour kiln_label_behaviour, kiln_image_behaviour, kiln_animation_behaviour,
    kiln_button_behaviour, kiln_toggle_behaviour, kiln_slider_behaviour, kiln_progress_behaviour,
    kiln_choice_behaviour, kiln_entry_behaviour, kiln_scroll_behaviour, kiln_list_behaviour,
    kiln_minimap_behaviour, kiln_model_behaviour, kiln_video_behaviour;

/* The pixels of a length in the standard units. */
static inline float kiln_widget_scale(const KilnWidget *widget, float standard_units)
{
  return standard_units * kiln_page_get_scale(widget->page, KILN_STANDARD_HEIGHT);
}

/* Whether a press has been let go over the widget that took it. */
gboolean kiln_widget_is_click(const KilnWidget *widget, const KilnPointerEvent *event);

/* caption.c: text in a widget's font. */
#define KILN_CAPTION_SLACK                                                                                   \
  0.25f /* Pixels, so that a rounding error never wraps or cuts text that just fits. */
KilnTextFormat kiln_caption_get_format(const KilnWidget *widget);
KilnTextInk kiln_caption_get_ink(const KilnWidget *widget);
vec2s kiln_caption_measure(const KilnWidget *widget, const char *text);

/* On one line, in the middle of the area's height, and cut short if it is too long. */
void kiln_caption_paint(const KilnWidget *widget, KilnPainting *painting, const char *text, KilnArea area,
                        KilnTextAlign align);

/* paint.c */
void kiln_widget_paint(KilnWidget *widget, KilnPainting *painting);

/* The size in texels of the picture that an attribute names. NULL if there is none, or it is loading. */
KilnAsset *kiln_widget_get_texture(const KilnWidget *widget, KilnGuiAttribute attribute, vec2s *size);

/* Scales the picture, whose part is `size` texels, into the area. */
void kiln_paint_scaled(KilnPainting *painting, KilnArea area, KilnPicture picture, vec2s size,
                       KilnScaling scaling);

/* choice.c. NULL without options. */
KilnWidget *kiln_choice_get_option(const KilnWidget *choice);
const char *kiln_option_get_value(const KilnWidget *option);

/* entry.c */
gboolean kiln_entry_type(KilnWidget *entry, const KilnEvent *event);

/* scroll.c, for both Scroll and List. */
static inline gboolean kiln_widget_scrolls(const KilnWidget *widget)
{
  return widget->kind == KILN_WIDGET_SCROLL || widget->kind == KILN_WIDGET_LIST;
}

/* The width that the bar takes from the content. */
float kiln_scroll_get_gutter(const KilnWidget *widget);

/* FALSE if it can go no further. */
gboolean kiln_scroll_by(KilnWidget *widget, float pixels);

/* Scrolls each ancestor as little as will show the widget. */
void kiln_scroll_reveal(const KilnWidget *widget);

/* For a press anywhere in a row, whichever widget takes it. */
void kiln_list_press_row(KilnWidget *row, const KilnPointerEvent *event);
