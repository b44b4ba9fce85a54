/* The tooltip is a Label outside the page's tree, in the style "Tooltip". */
#include "runtime/gui/behaviour.h"

#define DELAY 0.4  /* Seconds. */
#define DISTANCE 8 /* Standard units, from its owner and from the page's edges. */

static KilnWidget *find_owner(const KilnPage *page)
{
  if (page->is_suspended || page->own_buttons != 0)
    return NULL;
  KilnWidget *owner = page->has_pointer || !kiln_page_shows_focus(page) ? page->hovered : page->focus;
  while (owner != NULL && !kiln_widget_has_text(owner, KILN_GUI_TOOLTIP))
    owner = owner->parent;
  return owner;
}

/* Below its owner, or above where there is no room. */
static void place(KilnPage *page)
{
  KilnWidget *tooltip = page->tooltip;
  float distance = kiln_widget_scale(tooltip, DISTANCE);
  KilnArea room = kiln_area_grow(page->frame.box, -distance);
  KilnArea owner = kiln_widget_get_shown_box(page->tooltip_owner);
  KilnArea box = {.width = fminf(kiln_layout_measure_width(tooltip), room.width)};
  box.height = kiln_layout_measure_height(tooltip, box.width);

  box.x = owner.x + (owner.width - box.width) / 2;
  box.y = owner.y + owner.height + distance;
  if (box.y + box.height > room.y + room.height || owner.y > room.y + 0.7f * room.height)
    box.y = owner.y - distance - box.height;
  box.x = fmaxf(fminf(box.x, room.x + room.width - box.width), room.x);
  box.y = fmaxf(box.y, room.y);
  kiln_layout_place(tooltip, box);
}

void kiln_page_update_tooltip(KilnPage *page, double seconds)
{
  KilnWidget *owner = find_owner(page);

  /* Once one is open, a neighbour's follows at once. */
  if (owner == page->tooltip_owner)
    page->tooltip_seconds += seconds;
  else if (page->tooltip == NULL || owner == NULL)
    page->tooltip_seconds = 0;
  page->tooltip_owner = owner;
  if (owner == NULL || page->tooltip_seconds < DELAY) {
    g_clear_pointer(&page->tooltip, kiln_widget_remove);
    return;
  }

  if (page->tooltip == NULL) {
    page->tooltip = kiln_widget_new(page, KILN_WIDGET_LABEL, owner->origin);
    kiln_widget_set_text(page->tooltip, KILN_GUI_STYLE, "Tooltip");
    kiln_widget_set_number(page->tooltip, KILN_GUI_TRANSLATE, FALSE);
  }
  kiln_widget_set_text(page->tooltip, KILN_GUI_TEXT, kiln_widget_get_words(owner, KILN_GUI_TOOLTIP));
  place(page);
}

gboolean kiln_page_awaits_tooltip(const KilnPage *page)
{
  return page->tooltip == NULL && find_owner(page) != NULL;
}
