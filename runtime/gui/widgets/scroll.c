/* Scroll and List. Layout moves their children, and finds how far they overflow. */
#include "runtime/gui/behaviour.h"

#define BAR_WIDTH 6 /* Standard units. */
#define GUTTER 14
#define SHORTEST_THUMB 28
#define KEY_STEP 60

typedef struct {
  gboolean holds_thumb;
  float grip; /* Pixels below the top of the thumb. */
} Memory;

float kiln_scroll_get_gutter(const KilnWidget *widget)
{
  return kiln_widget_scale(widget, GUTTER);
}

gboolean kiln_scroll_by(KilnWidget *widget, float pixels)
{
  float before = kiln_widget_get_length(widget, KILN_GUI_SCROLL);
  float after = glm_clamp(before + pixels, 0, widget->overflow);
  if (fabsf(after - before) < 0.01f)
    return FALSE;
  kiln_widget_set_number(widget, KILN_GUI_SCROLL, after / widget->page->frame.scale);
  return TRUE;
}

void kiln_scroll_reveal(const KilnWidget *widget)
{
  KilnArea box = widget->box;
  for (KilnWidget *above = widget->parent; above != NULL; above = above->parent) {
    if (!kiln_widget_scrolls(above))
      continue;
    KilnArea inside = kiln_widget_get_inside(above);
    float pixels = fminf(fmaxf(box.y + box.height - inside.y - inside.height, 0), box.y - inside.y);
    if (kiln_scroll_by(above, pixels))
      box.y -= pixels;
  }
}

static KilnArea get_bar(const KilnWidget *widget)
{
  KilnArea inside = kiln_widget_get_inside(widget);
  float width = kiln_widget_scale(widget, BAR_WIDTH);
  return (KilnArea){inside.x + inside.width - width, inside.y, width, inside.height};
}

static KilnArea get_thumb(const KilnWidget *widget)
{
  KilnArea thumb = get_bar(widget);
  float length = thumb.height;
  thumb.height =
      fminf(fmaxf(length * length / (length + widget->overflow), kiln_widget_scale(widget, SHORTEST_THUMB)),
            length);
  thumb.y += (length - thumb.height) * kiln_widget_get_length(widget, KILN_GUI_SCROLL) / widget->overflow;
  return thumb;
}

static void paint(KilnWidget *widget, KilnPainting *painting)
{
  if (widget->overflow <= 0)
    return;
  KilnArea bar = get_bar(widget);
  kiln_painting_add_rectangle(
      painting, bar,
      &(KilnRectangleLook){kiln_widget_get_colour(widget, KILN_GUI_TRACK), .radius = bar.width / 2});
  kiln_painting_add_rectangle(
      painting, get_thumb(widget),
      &(KilnRectangleLook){kiln_widget_get_colour(widget, KILN_GUI_ACCENT), .radius = bar.width / 2});
}

static void point(KilnWidget *widget, const KilnPointerEvent *event)
{
  Memory *memory = widget->memory;
  if (widget->overflow <= 0)
    return;
  KilnArea bar = get_bar(widget), thumb = get_thumb(widget);
  if (event->action == KILN_POINTER_PRESS) {
    memory->holds_thumb = event->x >= bar.x + bar.width - kiln_scroll_get_gutter(widget);
    memory->grip =
        event->y >= thumb.y && event->y < thumb.y + thumb.height ? event->y - thumb.y : thumb.height / 2;
  }
  if (memory->holds_thumb)
    kiln_scroll_by(widget, (event->y - memory->grip - thumb.y) * widget->overflow /
                               fmaxf(bar.height - thumb.height, 1));
}

static gboolean navigate_scroll(KilnWidget *widget, KilnNavigation navigation)
{
  float step = kiln_widget_scale(widget, KEY_STEP);
  return (navigation == KILN_NAVIGATE_UP && kiln_scroll_by(widget, -step)) ||
         (navigation == KILN_NAVIGATE_DOWN && kiln_scroll_by(widget, step));
}

const KilnBehaviour kiln_scroll_behaviour = {sizeof(Memory), .paint = paint, .point = point,
                                             .navigate = navigate_scroll};

static KilnWidget *get_selected_row(const KilnWidget *list)
{
  int selected = kiln_widget_get(list, KILN_GUI_SELECTED);
  return selected > 0 ? kiln_widget_get_child(list, selected - 1) : NULL;
}

static void changed(KilnWidget *list, KilnGuiAttribute attribute)
{
  if (attribute == KILN_GUI_SELECTED && get_selected_row(list) != NULL)
    list->page->revealed = get_selected_row(list);
}

static void select_row(KilnWidget *row, const KilnPointerEvent *cause)
{
  KilnWidget *list = row->parent;
  if (row == get_selected_row(list))
    return;
  kiln_widget_set_number(list, KILN_GUI_SELECTED, row->index + 1);
  kiln_widget_play_sound(list, KILN_GUI_CLICK_SOUND);
  kiln_widget_signal(list, KILN_GUI_ON_CHANGE, cause);
}

void kiln_list_press_row(KilnWidget *row, const KilnPointerEvent *event)
{
  gboolean was_selected = row == get_selected_row(row->parent);
  select_row(row, event);
  if (was_selected && event->is_double && event->button == KILN_BUTTON_LEFT)
    kiln_widget_signal(row->parent, KILN_GUI_ON_ACTIVATE, event);
}

static gboolean navigate_list(KilnWidget *list, KilnNavigation navigation)
{
  const KilnWidget *selected = get_selected_row(list);
  if (navigation == KILN_NAVIGATE_ACCEPT && selected != NULL) {
    kiln_widget_signal(list, KILN_GUI_ON_ACTIVATE, NULL);
    return TRUE;
  }
  if (navigation != KILN_NAVIGATE_UP && navigation != KILN_NAVIGATE_DOWN &&
      navigation != KILN_NAVIGATE_ACCEPT)
    return FALSE;
  int direction = navigation == KILN_NAVIGATE_UP ? -1 : 1;
  for (int index = (selected != NULL ? (int)selected->index : -1) + direction;
       index >= 0 && index < (int)list->children->len; index += direction) {
    KilnWidget *row = list->children->pdata[index];
    if (kiln_widget_is_present(row) && !kiln_widget_is(row, KILN_STATE_DISABLED)) {
      select_row(row, NULL);
      return TRUE;
    }
  }
  return FALSE;
}

const KilnBehaviour kiln_list_behaviour = {sizeof(Memory), .changed = changed, .paint = paint, .point = point,
                                           .navigate = navigate_list};
