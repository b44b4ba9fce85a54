#include "runtime/gui/behaviour.h"

#define SWITCH_WIDTH 2.2f /* Times the size of text. */
#define SWITCH_HEIGHT 1.2f
#define SLIDE_SECONDS 0.12

typedef struct {
  float lag; /* The share of its way that the knob has yet to go. */
} Memory;

static float measure_switch(const KilnWidget *widget)
{
  float gap = kiln_widget_has_text(widget, KILN_GUI_TEXT) ? kiln_widget_get_length(widget, KILN_GUI_GAP) : 0;
  return SWITCH_WIDTH * kiln_widget_get_length(widget, KILN_GUI_TEXT_SIZE) + gap;
}

static vec2s measure(KilnWidget *widget, float width)
{
  vec2s size = kiln_caption_measure(widget, kiln_widget_get_words(widget, KILN_GUI_TEXT));
  size.x += measure_switch(widget);
  return size;
}

static gboolean update(KilnWidget *widget, double seconds)
{
  Memory *memory = widget->memory;
  memory->lag = (float)fmax(memory->lag - seconds / SLIDE_SECONDS, 0);
  return memory->lag > 0;
}

static void paint(KilnWidget *widget, KilnPainting *painting)
{
  KilnArea inside = kiln_widget_get_inside(widget);
  float em = kiln_widget_get_length(widget, KILN_GUI_TEXT_SIZE), lag = ((const Memory *)widget->memory)->lag;
  float on = kiln_widget_get(widget, KILN_GUI_CHECKED) ? 1 - lag : lag;
  KilnArea track = kiln_area_snap((KilnArea){inside.x, inside.y + (inside.height - SWITCH_HEIGHT * em) / 2,
                                             SWITCH_WIDTH * em, SWITCH_HEIGHT * em});
  float radius = track.height / 2;
  KilnColour colour = kiln_colour_mix(kiln_widget_get_colour(widget, KILN_GUI_TRACK),
                                      kiln_widget_get_colour(widget, KILN_GUI_ACCENT), on);
  kiln_painting_add_rectangle(painting, track, &(KilnRectangleLook){colour, .radius = radius});
  kiln_painting_add_circle(
      painting, (vec2s){{track.x + radius + on * (track.width - track.height), track.y + radius}},
      0.76f * radius, &(KilnRectangleLook){kiln_widget_get_colour(widget, KILN_GUI_TEXT_COLOUR)});
  kiln_caption_paint(widget, painting, kiln_widget_get_words(widget, KILN_GUI_TEXT),
                     kiln_area_inset(inside, (KilnInsets){.left = measure_switch(widget)}), KILN_TEXT_LEFT);
}

static void flip(KilnWidget *widget, const KilnPointerEvent *cause)
{
  Memory *memory = widget->memory;
  memory->lag = 1 - memory->lag;
  kiln_widget_set_number(widget, KILN_GUI_CHECKED, !kiln_widget_get(widget, KILN_GUI_CHECKED));
  kiln_widget_play_sound(widget, KILN_GUI_CLICK_SOUND);
  kiln_widget_signal(widget, KILN_GUI_ON_CHANGE, cause);
}

const KilnBehaviour kiln_toggle_behaviour = {sizeof(Memory), .measure = measure, .update = update,
                                             .paint = paint, .activate = flip};
