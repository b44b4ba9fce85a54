/* Moving the focus with keys and gamepads. */
#include "runtime/gui/behaviour.h"

static gboolean holds_focusable(const KilnWidget *widget)
{
  KILN_WIDGET_FOREACH (child, widget)
    if (kiln_widget_can_focus(child) || holds_focusable(child))
      return TRUE;
  return FALSE;
}

gboolean kiln_widget_can_focus(const KilnWidget *widget)
{
  if (!kiln_widget_kind_has(widget->kind, KILN_GUI_FOCUSABLE) ||
      !kiln_widget_get(widget, KILN_GUI_FOCUSABLE) || kiln_widget_is(widget, KILN_STATE_DISABLED) ||
      !kiln_widget_is_shown(widget))
    return FALSE;

  /* Otherwise it scrolls by following the focus of its children. */
  return widget->kind != KILN_WIDGET_SCROLL || (widget->overflow > 0 && !holds_focusable(widget));
}

gboolean kiln_page_shows_focus(const KilnPage *page)
{
  return page->focus != NULL && page->kit->shows_focus && !page->is_suspended &&
         kiln_widget_get(page->root, KILN_GUI_NAVIGATION);
}

void kiln_page_set_focus(KilnPage *page, KilnWidget *widget)
{
  KilnWidget *before = page->focus;
  if (widget == before)
    return;
  page->focus = page->revealed = widget;
  KilnWidget *const changed[] = {before, widget};
  for (gsize i = 0; i < G_N_ELEMENTS(changed); i++) {
    if (changed[i] == NULL)
      continue;
    kiln_widget_restyle(changed[i]);
    if (page->kit->shows_focus)
      kiln_widget_signal(changed[i], i == 0 ? KILN_GUI_ON_LEAVE : KILN_GUI_ON_ENTER, NULL);
  }
}

static void list_focusable(KilnWidget *widget, GPtrArray *found)
{
  if (!kiln_widget_is_present(widget))
    return;
  if (kiln_widget_can_focus(widget))
    g_ptr_array_add(found, widget);
  KILN_WIDGET_FOREACH (child, widget)
    list_focusable(child, found);
}

/* Turned so that the direction of travel is downwards. */
static KilnArea turn(KilnArea box, KilnNavigation direction)
{
  if (direction == KILN_NAVIGATE_LEFT || direction == KILN_NAVIGATE_RIGHT)
    box = (KilnArea){box.y, box.x, box.height, box.width};
  if (direction == KILN_NAVIGATE_UP || direction == KILN_NAVIGATE_LEFT)
    box.y = -box.y - box.height;
  return box;
}

/* Lower is nearer, and infinite is not ahead at all. What is in line beats what is nearer but aside. */
static float rate_step(KilnArea from, KilnArea to)
{
  float ahead = to.y - (from.y + from.height);
  if (ahead < -fminf(from.height, to.height) / 2)
    return INFINITY;
  float aside = fmaxf(fmaxf(to.x - (from.x + from.width), from.x - (to.x + to.width)), 0);
  float off_centre = fabsf(to.x + to.width / 2 - from.x - from.width / 2);
  return fmaxf(ahead, 0) + 3 * aside + (aside > 0 ? from.height : 0) + 0.01f * off_centre;
}

/* Among those within `scope`. What is scrolled out of sight is reached only from within the same scroll. */
static KilnWidget *find_nearest(const GPtrArray *candidates, const KilnWidget *scope, KilnArea from,
                                KilnNavigation direction)
{
  KilnWidget *best = NULL;
  float best_rate = INFINITY;
  for (guint i = 0; i < candidates->len; i++) {
    KilnWidget *candidate = candidates->pdata[i];
    KilnArea box = kiln_widget_scrolls(scope) ? candidate->box : kiln_widget_get_shown_box(candidate);
    if (candidate == scope->page->focus || candidate == scope || !kiln_widget_is_within(candidate, scope) ||
        kiln_area_is_empty(box))
      continue;
    float rate = rate_step(from, turn(box, direction));
    if (rate < best_rate) {
      best = candidate;
      best_rate = rate;
    }
  }
  return best;
}

static KilnWidget *find_in_direction(KilnPage *page, const GPtrArray *candidates, KilnNavigation direction)
{
  KilnArea from = turn(page->focus->box, direction);
  for (const KilnWidget *scope = page->focus->parent; scope != NULL; scope = scope->parent) {
    KilnWidget *found = kiln_widget_scrolls(scope) || scope == page->root
                            ? find_nearest(candidates, scope, from, direction)
                            : NULL;
    if (found != NULL)
      return found;
  }
  if (direction != KILN_NAVIGATE_UP && direction != KILN_NAVIGATE_DOWN)
    return NULL;

  /* Past the last line of a menu comes its first. */
  from.y = turn(page->root->box, direction).y - from.height;
  return find_nearest(candidates, page->root, from, direction);
}

static KilnWidget *find_next(KilnPage *page, GPtrArray *candidates, KilnNavigation navigation)
{
  guint index = 0, count = candidates->len;
  if (page->focus == NULL || !g_ptr_array_find(candidates, page->focus, &index))
    return candidates->pdata[navigation == KILN_NAVIGATE_PREVIOUS ? count - 1 : 0];
  if (navigation == KILN_NAVIGATE_NEXT)
    return candidates->pdata[(index + 1) % count];
  if (navigation == KILN_NAVIGATE_PREVIOUS)
    return candidates->pdata[(index + count - 1) % count];
  return navigation == KILN_NAVIGATE_ACCEPT ? NULL : find_in_direction(page, candidates, navigation);
}

gboolean kiln_page_navigate(KilnPage *page, KilnNavigation navigation)
{
  page->is_suspended = FALSE;
  kiln_page_settle(page);
  if (!kiln_widget_get(page->root, KILN_GUI_NAVIGATION))
    return FALSE;
  if (navigation == KILN_NAVIGATE_BACK)
    return kiln_widget_signal(page->root, KILN_GUI_ON_BACK, NULL) != NULL;
  g_autoptr(GPtrArray) candidates = g_ptr_array_new();
  list_focusable(page->root, candidates);
  if (candidates->len == 0)
    return FALSE;

  page->kit->shows_focus = TRUE;
  page->has_pointer = FALSE;
  kiln_page_refresh_hover(page);
  KilnWidget *focus = page->focus;
  if (focus != NULL && kiln_widget_can_focus(focus)) {
    kiln_widget_restyle(focus);
    const KilnBehaviour *behaviour = kiln_widget_get_behaviour(focus);
    if (behaviour->activate != NULL && navigation == KILN_NAVIGATE_ACCEPT) {
      behaviour->activate(focus, NULL);
      return TRUE;
    }
    if (behaviour->navigate != NULL && behaviour->navigate(focus, navigation))
      return TRUE;
  }
  KilnWidget *next = find_next(page, candidates, navigation);
  if (next != NULL && next != focus) {
    kiln_page_set_focus(page, next);
    kiln_widget_play_sound(next, KILN_GUI_HOVER_SOUND);
  }
  return TRUE;
}
