/* A tree of widgets, read from gui/pages/NAME.xml. Each frame: handle, deliver, update, paint. */
#pragma once
#include "runtime/gui/kit.h"
#include "runtime/input/event.h"

typedef struct KilnPage KilnPage;

typedef enum {
  KILN_NAVIGATE_UP,
  KILN_NAVIGATE_DOWN,
  KILN_NAVIGATE_LEFT,
  KILN_NAVIGATE_RIGHT,
  KILN_NAVIGATE_NEXT,
  KILN_NAVIGATE_PREVIOUS,
  KILN_NAVIGATE_ACCEPT,
  KILN_NAVIGATE_BACK
} KilnNavigation;

/* Fails for a file that is missing or malformed. Lesser flaws, such as a misspelt attribute, go to the kit's
 * problems. */
KilnPage *kiln_page_load(KilnGuiKit *kit, const char *name, GError **error);
void kiln_page_free(KilnPage *page);

/* Lays out what has changed, and advances animations by `seconds`. A page that only shows below another
 * needs it too, to follow the window's size and the language. */
void kiln_page_update(KilnPage *page, float width_pixels, float height_pixels, double seconds);

/* The painting borrows from the page, so draw it before any page of the kit is next updated. */
void kiln_page_paint(KilnPage *page, KilnPainting *painting);

/* The pointer is in pixels. Keys and text are taken only while typing. TRUE if the page took the event. */
gboolean kiln_page_handle(KilnPage *page, const KilnEvent *event);

/* FALSE if the page has no use for it: it has navigation="false", or it is BACK and there is no on_back. */
gboolean kiln_page_navigate(KilnPage *page, KilnNavigation navigation);

/* For when another page covers it: lets go of the pointer, and hides the tooltip. */
void kiln_page_suspend(KilnPage *page);

/* Whether a text entry has the keyboard. */
gboolean kiln_page_is_typing(const KilnPage *page);

/* Whether it will look different, or has something to deliver, without further input. */
gboolean kiln_page_is_animating(const KilnPage *page);

/* Whether a press at this pixel would be the page's. */
gboolean kiln_page_covers(KilnPage *page, float x, float y);

/* Adds an object for each widget that shows, for tests: "id", "type", "text" (as shown), "value", "box"
 * ([x, y, width, height] in pixels, cut to what is not scrolled away), and the booleans "enabled", "hovered",
 * "focused" and "checked". An open tooltip has the type "Tooltip". */
void kiln_page_describe(KilnPage *page, JsonArray *widgets);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPage, kiln_page_free)
