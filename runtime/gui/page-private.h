/* The inside of a page, for the files of this folder and for the designer. */
#pragma once
#include "runtime/gui/kit-private.h"
#include "runtime/gui/widget.h"

/* Something that has happened, and waits for Lua. */
typedef struct {
  KilnWidget *widget;         /* A reference. */
  KilnGuiAttribute attribute; /* The handler; or any other, whose animation has ended. */
  gboolean shift, control, is_double;
  gboolean has_ground;
  float east, north;
} KilnSignal;

typedef struct {
  KilnWidget *widget;
  KilnGuiAttribute attribute;
  double from, to, seconds, elapsed;
  gboolean hides_at_end;
} KilnTween;

struct KilnPage {
  KilnGuiKit *kit;
  KilnWidget *root;
  GHashTable *prototypes; /* Name to a Prototype widget, which has one child. */
  guint n_widgets;

  KilnGuiUnits units;
  vec2s target; /* Pixels. */
  vec2s corner; /* Of the target within the painting. Only the designer moves it. */
  KilnGuiFrame frame;
  guint language_revision;
  gboolean needs_layout;
  gboolean is_moving;    /* A widget said so in the last update. */
  gboolean is_loading;   /* A picture was missing from the last painting. */
  gboolean is_suspended; /* Covered by another page, and given no input since. */
  double age;

  gboolean has_pointer;
  vec2s pointer;
  KilnWidget *hovered;
  KilnWidget *pressed; /* It gets the pointer until `pressed_button` is let go. */
  KilnButton pressed_button;
  gboolean press_is_double;
  guint own_buttons, other_buttons; /* Bits of those held, by whether the page took the press. */

  KilnWidget *focus, *focus_ring;
  KilnWidget *revealed; /* To be scrolled into view at the next layout. */

  KilnWidget *tooltip, *tooltip_owner;
  double tooltip_seconds; /* That its owner has had the pointer or the focus. */

  GQueue signals; /* KilnSignal. */
  GArray *tweens; /* KilnTween. */
};

/* reader.c. Keeps nothing of `xml`. */
KilnPage *kiln_page_new(KilnGuiKit *kit, const KilnXml *xml, GError **error);
void kiln_page_read(KilnPage *page, const KilnXml *xml);

/* page.c */

/* The pixels that one unit covers, in a coordinate system that is `units` high. */
static inline float kiln_page_get_scale(const KilnPage *page, float units)
{
  return page->frame.scale * page->units.height / units;
}

/* Lays out now, if anything has changed. */
void kiln_page_settle(KilnPage *page);

/* Queues it if the widget has that handler, and then returns it to be filled in. Otherwise NULL. */
KilnSignal *kiln_widget_signal(KilnWidget *widget, KilnGuiAttribute handler, const KilnPointerEvent *cause);
void kiln_signal_free(KilnSignal *signal);
void kiln_widget_play_sound(const KilnWidget *widget, KilnGuiAttribute attribute);

/* Drops whatever of the page points at a widget that is being removed. */
void kiln_page_forget(KilnPage *page, KilnWidget *widget);

/* layout.c */
float kiln_layout_measure_width(KilnWidget *widget);
float kiln_layout_measure_height(KilnWidget *widget, float width);
void kiln_layout_place(KilnWidget *widget, KilnArea box);

/* Whether its parent anchors it, and does not put it in a line or a cell. */
gboolean kiln_layout_is_anchored(const KilnWidget *widget);

/* pointer.c */
gboolean kiln_page_handle_pointer(KilnPage *page, const KilnPointerEvent *event);
void kiln_page_refresh_hover(KilnPage *page);

/* focus.c */
void kiln_page_set_focus(KilnPage *page, KilnWidget *widget);
gboolean kiln_widget_can_focus(const KilnWidget *widget);
gboolean kiln_page_shows_focus(const KilnPage *page);

/* tooltip.c */
void kiln_page_update_tooltip(KilnPage *page, double seconds);
gboolean kiln_page_awaits_tooltip(const KilnPage *page);

/* tweens.c. A number's animation takes the place of any that it had. */
void kiln_page_start_tween(KilnPage *page, KilnTween tween);
void kiln_page_stop_tween(KilnPage *page, const KilnWidget *widget, KilnGuiAttribute attribute);
void kiln_page_update_tweens(KilnPage *page, double seconds);
