/* Which widget is under the pointer, and which gets its presses. */
#include "runtime/gui/behaviour.h"

#define WHEEL_STEP 60 /* Standard units a notch. */

static gboolean has_own_use(const KilnWidget *widget, KilnButton button)
{
  const KilnBehaviour *behaviour = kiln_widget_get_behaviour(widget);
  return (behaviour->point != NULL || behaviour->activate != NULL) &&
         (button == KILN_BUTTON_LEFT || (button == KILN_BUTTON_RIGHT && behaviour->takes_right_button));
}

static gboolean is_solid(const KilnWidget *widget)
{
  static const KilnGuiAttribute signs[] = {KILN_GUI_PICTURE,        KILN_GUI_TOOLTIP,  KILN_GUI_ON_CLICK,
                                           KILN_GUI_ON_RIGHT_CLICK, KILN_GUI_ON_ENTER, KILN_GUI_ON_LEAVE};
  for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
    if (kiln_widget_has_text(widget, signs[i]))
      return TRUE;
  return kiln_widget_get(widget, KILN_GUI_POINTER) == KILN_POINTER_USE_BLOCK ||
         has_own_use(widget, KILN_BUTTON_LEFT) || widget->values[KILN_GUI_FILL]->numbers[3] > 0 ||
         (widget->parent != NULL && widget->parent->kind == KILN_WIDGET_LIST);
}

static KilnWidget *hit(KilnWidget *widget, float x, float y)
{
  gboolean is_inside = kiln_area_contains(widget->box, x, y);
  if (!kiln_widget_is_present(widget) || kiln_widget_get(widget, KILN_GUI_POINTER) == KILN_POINTER_USE_PASS ||
      kiln_widget_get_number(widget, KILN_GUI_OPACITY) == 0 ||
      (!is_inside && (kiln_widget_get(widget, KILN_GUI_CLIP) || widget->parent == NULL)))
    return NULL;
  for (guint i = widget->children->len; i-- > 0;) {
    KilnWidget *found = hit(widget->children->pdata[i], x, y);
    if (found != NULL)
      return found;
  }
  return is_inside && is_solid(widget) ? widget : NULL;
}

gboolean kiln_page_covers(KilnPage *page, float x, float y)
{
  kiln_page_settle(page);
  return hit(page->root, x, y) != NULL;
}

/* Tells `widget` and its ancestors, up to those that also hold `other`. Returns the highest of them. */
static KilnWidget *announce(KilnWidget *widget, const KilnWidget *other, KilnGuiAttribute handler)
{
  KilnWidget *highest = NULL;
  for (; widget != NULL && !kiln_widget_is_within(other, widget); widget = widget->parent) {
    kiln_widget_signal(widget, handler, NULL);
    if (handler == KILN_GUI_ON_ENTER && !kiln_widget_is(widget, KILN_STATE_DISABLED))
      kiln_widget_play_sound(widget, KILN_GUI_HOVER_SOUND);
    highest = widget;
  }
  return highest;
}

void kiln_page_refresh_hover(KilnPage *page)
{
  /* A drag that began in the game passes over the page unnoticed. */
  KilnWidget *before = page->hovered;
  KilnWidget *now = page->has_pointer && page->other_buttons == 0
                        ? hit(page->root, page->pointer.x, page->pointer.y)
                        : NULL;
  if (page->pressed != NULL && !kiln_widget_is_within(now, page->pressed))
    now = NULL;
  if (now == before)
    return;

  page->hovered = now;
  KilnWidget *left = announce(before, now, KILN_GUI_ON_LEAVE),
             *entered = announce(now, before, KILN_GUI_ON_ENTER);
  if (left != NULL)
    kiln_widget_restyle(left);
  if (entered != NULL)
    kiln_widget_restyle(entered);
}

gboolean kiln_widget_is_click(const KilnWidget *widget, const KilnPointerEvent *event)
{
  return event->action == KILN_POINTER_RELEASE && kiln_widget_is_within(widget->page->hovered, widget);
}

static KilnGuiAttribute get_click_handler(KilnButton button)
{
  return button == KILN_BUTTON_RIGHT ? KILN_GUI_ON_RIGHT_CLICK : KILN_GUI_ON_CLICK;
}

static void tell_pressed(KilnPage *page, const KilnPointerEvent *event)
{
  KilnWidget *widget = page->pressed;
  if (widget == NULL || kiln_widget_is(widget, KILN_STATE_DISABLED))
    return;
  KilnPointerEvent told = *event;
  told.button = page->pressed_button;
  told.is_double = page->press_is_double;
  const KilnBehaviour *behaviour = kiln_widget_get_behaviour(widget);
  gboolean is_own = has_own_use(widget, told.button), is_click = kiln_widget_is_click(widget, &told);
  if (is_own && behaviour->point != NULL) {
    behaviour->point(widget, &told);
  } else if (is_own && is_click) {
    behaviour->activate(widget, &told);
  } else if (is_click) {
    kiln_widget_play_sound(widget, KILN_GUI_CLICK_SOUND);
    kiln_widget_signal(widget, get_click_handler(told.button), &told);
  }
}

static void focus_by_pointer(KilnPage *page, KilnWidget *widget)
{
  page->kit->shows_focus = FALSE;
  gboolean keeps_focus = kiln_widget_get(page->root, KILN_GUI_NAVIGATION);
  if (widget != NULL && kiln_widget_can_focus(widget) && (keeps_focus || widget->kind == KILN_WIDGET_ENTRY))
    kiln_page_set_focus(page, widget);
  else if (kiln_page_is_typing(page))
    kiln_page_set_focus(page, NULL);
  if (page->focus != NULL)
    kiln_widget_restyle(page->focus);
  page->revealed = NULL;
}

static gboolean press(KilnPage *page, const KilnPointerEvent *event)
{
  guint bit = 1U << event->button;
  if (page->hovered == NULL && page->own_buttons == 0) {
    page->other_buttons |= bit;
    focus_by_pointer(page, NULL);
    return FALSE;
  }
  page->own_buttons |= bit;
  if (page->pressed != NULL || page->hovered == NULL || event->button == KILN_BUTTON_MIDDLE ||
      kiln_widget_is(page->hovered, KILN_STATE_DISABLED))
    return TRUE;

  KilnWidget *taker = page->hovered;
  while (taker != NULL && !has_own_use(taker, event->button) &&
         !kiln_widget_has_text(taker, get_click_handler(event->button)))
    taker = taker->parent;
  focus_by_pointer(page, taker);
  for (KilnWidget *row = page->hovered; row->parent != NULL; row = row->parent)
    if (row->parent->kind == KILN_WIDGET_LIST)
      kiln_list_press_row(row, event);
  page->pressed = taker;
  page->pressed_button = event->button;
  page->press_is_double = event->is_double;
  if (taker != NULL)
    kiln_widget_restyle(taker);
  tell_pressed(page, event);
  return TRUE;
}

static gboolean release(KilnPage *page, const KilnPointerEvent *event)
{
  guint bit = 1U << event->button;
  gboolean is_own = (page->own_buttons & bit) != 0;
  page->own_buttons &= ~bit;
  page->other_buttons &= ~bit;
  if (page->pressed != NULL && event->button == page->pressed_button) {
    tell_pressed(page, event);
    kiln_widget_restyle(g_steal_pointer(&page->pressed));
  }
  kiln_page_refresh_hover(page);
  return is_own;
}

gboolean kiln_page_handle_pointer(KilnPage *page, const KilnPointerEvent *event)
{
  if (event->button > KILN_BUTTON_RIGHT)
    return FALSE;

  /* A second press of a held button means that its release went elsewhere. */
  if (event->action == KILN_POINTER_PRESS)
    page->other_buttons &= ~(1U << event->button);
  page->has_pointer = TRUE;
  page->pointer = (vec2s){{event->x, event->y}};
  kiln_page_refresh_hover(page);

  if (event->action == KILN_POINTER_PRESS)
    return press(page, event);
  if (event->action == KILN_POINTER_RELEASE)
    return release(page, event);
  if (event->action == KILN_POINTER_MOVE)
    tell_pressed(page, event);
  else
    for (KilnWidget *widget = page->hovered; widget != NULL; widget = widget->parent)
      if (kiln_widget_scrolls(widget) &&
          kiln_scroll_by(widget, event->scroll * kiln_widget_scale(widget, WHEEL_STEP)))
        break;
  return page->hovered != NULL || page->own_buttons != 0;
}
