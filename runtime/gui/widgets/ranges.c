/* Slider and Progress. */
#include "runtime/gui/behaviour.h"

#define NATURAL_WIDTH 180 /* Standard units. */
#define NATURAL_BAR_HEIGHT 12
#define KNOB_RADIUS 0.5f /* Times the size of text. */
#define GROOVE_HEIGHT 0.34f

enum {
  FREE_STEPS = 20, /* That keys take across a slider with no step. */
  MOST_DECIMALS = 4
};

static double get_range(const KilnWidget *widget)
{
  return kiln_widget_get_number(widget, KILN_GUI_MAX) - kiln_widget_get_number(widget, KILN_GUI_MIN);
}

static float get_share(const KilnWidget *widget)
{
  double above =
      kiln_widget_get_number(widget, KILN_GUI_VALUE) - kiln_widget_get_number(widget, KILN_GUI_MIN);
  return get_range(widget) > 0 ? (float)CLAMP(above / get_range(widget), 0, 1) : 0;
}

/* With as many decimals as the step has. */
static char *format_value(const KilnWidget *widget, double value)
{
  double step = kiln_widget_get_number(widget, KILN_GUI_STEP);
  int decimals = step > 0 || get_range(widget) >= FREE_STEPS ? 0 : 2;
  for (; decimals < MOST_DECIMALS && fabs(step - round(step)) > 1e-6; decimals++)
    step *= 10;
  return g_strdup_printf("%.*f%s", decimals, value, kiln_widget_get_text(widget, KILN_GUI_UNIT));
}

/* The width of the number at its longest, with the gap before it. */
static float measure_readout(const KilnWidget *widget)
{
  if (!kiln_widget_get(widget, KILN_GUI_SHOW_VALUE))
    return 0;
  g_autofree char *least = format_value(widget, kiln_widget_get_number(widget, KILN_GUI_MIN));
  g_autofree char *most = format_value(widget, kiln_widget_get_number(widget, KILN_GUI_MAX));
  g_strdelimit(least, "123456789", '0');
  g_strdelimit(most, "123456789", '0');
  return fmaxf(kiln_caption_measure(widget, least).x, kiln_caption_measure(widget, most).x) +
         kiln_widget_get_length(widget, KILN_GUI_GAP);
}

static vec2s measure_slider(KilnWidget *widget, float width)
{
  return (vec2s){{kiln_widget_scale(widget, NATURAL_WIDTH) + measure_readout(widget),
                  kiln_caption_measure(widget, "").y}};
}

/* The line that the middle of the knob runs along. */
static KilnArea get_travel(const KilnWidget *widget)
{
  float radius = KNOB_RADIUS * kiln_widget_get_length(widget, KILN_GUI_TEXT_SIZE);
  KilnArea inside = kiln_widget_get_inside(widget);
  return (KilnArea){inside.x + radius, inside.y + inside.height / 2,
                    fmaxf(inside.width - measure_readout(widget) - 2 * radius, 1), 0};
}

static void paint_slider(KilnWidget *widget, KilnPainting *painting)
{
  float em = kiln_widget_get_length(widget, KILN_GUI_TEXT_SIZE);
  KilnArea travel = get_travel(widget), groove = kiln_area_grow(travel, GROOVE_HEIGHT * em / 2);
  vec2s knob = {{travel.x + get_share(widget) * travel.width, travel.y}};
  kiln_painting_add_rectangle(
      painting, groove,
      &(KilnRectangleLook){kiln_widget_get_colour(widget, KILN_GUI_TRACK), .radius = groove.height / 2});
  groove.width = knob.x - groove.x;
  kiln_painting_add_rectangle(
      painting, groove,
      &(KilnRectangleLook){kiln_widget_get_colour(widget, KILN_GUI_ACCENT), .radius = groove.height / 2});
  kiln_painting_add_circle(painting, knob, KNOB_RADIUS * em,
                           &(KilnRectangleLook){kiln_widget_get_colour(widget, KILN_GUI_TEXT_COLOUR)});
  if (!kiln_widget_get(widget, KILN_GUI_SHOW_VALUE))
    return;
  g_autofree char *text = format_value(widget, kiln_widget_get_number(widget, KILN_GUI_VALUE));
  kiln_caption_paint(widget, painting, text, kiln_widget_get_inside(widget), KILN_TEXT_RIGHT);
}

static gboolean slide_to(KilnWidget *widget, double value, const KilnPointerEvent *cause)
{
  double least = kiln_widget_get_number(widget, KILN_GUI_MIN),
         step = kiln_widget_get_number(widget, KILN_GUI_STEP);
  if (step > 0)
    value = least + step * round((value - least) / step);

  /* Three steps of 0.1 are then exactly the 0.3 that a script compares with. */
  const double precision = 1e9;
  value =
      fmax(fmin(round(value * precision) / precision, kiln_widget_get_number(widget, KILN_GUI_MAX)), least);
  if (value == kiln_widget_get_number(widget, KILN_GUI_VALUE))
    return FALSE;
  kiln_widget_set_number(widget, KILN_GUI_VALUE, value);
  kiln_widget_signal(widget, KILN_GUI_ON_CHANGE, cause);
  return TRUE;
}

static void point(KilnWidget *widget, const KilnPointerEvent *event)
{
  KilnArea travel = get_travel(widget);
  slide_to(widget,
           kiln_widget_get_number(widget, KILN_GUI_MIN) +
               get_range(widget) * (event->x - travel.x) / travel.width,
           event);
  if (event->action == KILN_POINTER_RELEASE)
    kiln_widget_play_sound(widget, KILN_GUI_CLICK_SOUND);
}

static gboolean navigate(KilnWidget *widget, KilnNavigation navigation)
{
  if (navigation != KILN_NAVIGATE_LEFT && navigation != KILN_NAVIGATE_RIGHT)
    return FALSE;
  double step = kiln_widget_get_number(widget, KILN_GUI_STEP);
  if (step == 0)
    step = get_range(widget) / FREE_STEPS;
  if (slide_to(widget,
               kiln_widget_get_number(widget, KILN_GUI_VALUE) +
                   (navigation == KILN_NAVIGATE_LEFT ? -step : step),
               NULL))
    kiln_widget_play_sound(widget, KILN_GUI_CLICK_SOUND);
  return TRUE;
}

const KilnBehaviour kiln_slider_behaviour = {
    .measure = measure_slider, .paint = paint_slider, .point = point, .navigate = navigate};

static vec2s measure_progress(KilnWidget *widget, float width)
{
  vec2s bar = {{kiln_widget_scale(widget, NATURAL_WIDTH), kiln_widget_scale(widget, NATURAL_BAR_HEIGHT)}};
  if (!kiln_widget_has_text(widget, KILN_GUI_TEXT))
    return bar;
  return glms_vec2_maxv(bar, kiln_caption_measure(widget, kiln_widget_get_words(widget, KILN_GUI_TEXT)));
}

static void paint_progress(KilnWidget *widget, KilnPainting *painting)
{
  KilnArea inside = kiln_widget_get_inside(widget);
  KilnRectangleLook look = {kiln_widget_get_colour(widget, KILN_GUI_TRACK),
                            .radius = kiln_widget_get_length(widget, KILN_GUI_RADIUS)};
  kiln_painting_add_rectangle(painting, inside, &look);
  if (get_share(widget) > 0) {
    look.colour = kiln_widget_get_colour(widget, KILN_GUI_ACCENT);
    kiln_painting_push_clip(painting, (KilnArea){inside.x - 1, inside.y - 1,
                                                 inside.width * get_share(widget) + 1, inside.height + 2});
    kiln_painting_add_rectangle(painting, inside, &look);
    kiln_painting_pop_clip(painting);
  }
  kiln_caption_paint(widget, painting, kiln_widget_get_words(widget, KILN_GUI_TEXT), inside,
                     kiln_widget_get(widget, KILN_GUI_TEXT_ALIGN));
}

const KilnBehaviour kiln_progress_behaviour = {.measure = measure_progress, .paint = paint_progress};
