#include "runtime/gui/behaviour.h"

const KilnBehaviour *kiln_widget_get_behaviour(const KilnWidget *widget)
{
  static const KilnBehaviour plain = {0};
  static const KilnBehaviour *const behaviours[KILN_N_WIDGET_KINDS] = {
      [KILN_WIDGET_SCROLL] = &kiln_scroll_behaviour,       [KILN_WIDGET_LIST] = &kiln_list_behaviour,
      [KILN_WIDGET_LABEL] = &kiln_label_behaviour,         [KILN_WIDGET_IMAGE] = &kiln_image_behaviour,
      [KILN_WIDGET_ANIMATION] = &kiln_animation_behaviour, [KILN_WIDGET_BUTTON] = &kiln_button_behaviour,
      [KILN_WIDGET_TOGGLE] = &kiln_toggle_behaviour,       [KILN_WIDGET_SLIDER] = &kiln_slider_behaviour,
      [KILN_WIDGET_CHOICE] = &kiln_choice_behaviour,       [KILN_WIDGET_ENTRY] = &kiln_entry_behaviour,
      [KILN_WIDGET_PROGRESS] = &kiln_progress_behaviour,   [KILN_WIDGET_MINIMAP] = &kiln_minimap_behaviour,
      [KILN_WIDGET_MODEL] = &kiln_model_behaviour,         [KILN_WIDGET_VIDEO] = &kiln_video_behaviour,
  };
  return behaviours[widget->kind] != NULL ? behaviours[widget->kind] : &plain;
}

KilnWidget *kiln_widget_new(KilnPage *page, KilnWidgetKind kind, KilnOrigin origin)
{
  KilnWidget *widget = g_rc_box_new0(KilnWidget);
  widget->kind = kind;
  widget->page = page;
  widget->origin = origin;
  widget->children = g_ptr_array_new();
  widget->memory = g_malloc0(kiln_widget_get_behaviour(widget)->memory_size);
  widget->natural_width = widget->natural_height = -1;
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++)
    widget->values[i] = &page->kit->defaults[i];
  page->n_widgets++;
  kiln_widget_restyle(widget);
  return widget;
}

KilnWidget *kiln_widget_ref(KilnWidget *widget)
{
  return g_rc_box_acquire(widget);
}

static void finalise(gpointer data)
{
  KilnWidget *widget = data;
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++)
    if (widget->own[i] != NULL) {
      kiln_gui_value_clear(widget->own[i]);
      g_free(widget->own[i]);
    }
  g_ptr_array_unref(widget->children);
  g_free(widget->memory);
}

void kiln_widget_unref(KilnWidget *widget)
{
  g_rc_box_release_full(widget, finalise);
}

void kiln_widget_append(KilnWidget *widget, KilnWidget *child)
{
  child->parent = widget;
  child->index = widget->children->len;
  g_ptr_array_add(widget->children, child);
  kiln_widget_restyle(child);
  kiln_widget_invalidate(widget);
}

static void end(KilnWidget *widget)
{
  kiln_widget_truncate(widget, 0);
  kiln_page_forget(widget->page, widget);
  const KilnBehaviour *behaviour = kiln_widget_get_behaviour(widget);
  if (behaviour->clear != NULL)
    behaviour->clear(widget);
  widget->page->n_widgets--;
  widget->page = NULL;
  widget->parent = NULL;
  kiln_widget_unref(widget);
}

void kiln_widget_truncate(KilnWidget *widget, guint n_children)
{
  if (widget->children->len <= n_children)
    return;
  while (widget->children->len > n_children)
    end(g_ptr_array_steal_index(widget->children, widget->children->len - 1));
  if (widget->kind == KILN_WIDGET_LIST && kiln_widget_get(widget, KILN_GUI_SELECTED) > (int)n_children)
    kiln_widget_set_number(widget, KILN_GUI_SELECTED, 0);
  kiln_widget_invalidate(widget);
}

void kiln_widget_remove(KilnWidget *widget)
{
  KilnWidget *parent = widget->parent;
  guint index = widget->index;
  if (parent != NULL)
    g_ptr_array_remove_index(parent->children, index);
  end(widget);
  if (parent == NULL)
    return;

  for (guint i = index; i < parent->children->len; i++)
    kiln_widget_get_child(parent, i)->index = i;
  int selected = kiln_widget_get(parent, KILN_GUI_SELECTED);
  if (selected > (int)index)
    kiln_widget_set_number(parent, KILN_GUI_SELECTED, selected == (int)index + 1 ? 0 : selected - 1);
  kiln_widget_invalidate(parent);
}

static KilnGuiValue *copy_value(const KilnGuiValue *value)
{
  KilnGuiValue *copy = g_memdup2(value, sizeof *value);
  copy->text = g_strdup(value->text);
  return copy;
}

KilnWidget *kiln_widget_append_copy(KilnWidget *widget, const KilnWidget *original)
{
  KilnWidget *copy = kiln_widget_new(widget->page, original->kind, original->origin);
  copy->node = original->node;
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++)
    if (original->own[i] != NULL)
      copy->own[i] = copy_value(original->own[i]);
  kiln_widget_append(widget, copy);
  KILN_WIDGET_FOREACH (child, original)
    kiln_widget_append_copy(copy, child);
  return copy;
}

gboolean kiln_widget_has_room(const KilnWidget *widget, guint count, guint levels)
{
  for (const KilnWidget *above = widget->parent; above != NULL; above = above->parent)
    levels++;
  return levels < KILN_MAX_WIDGET_DEPTH && widget->page->n_widgets + count <= KILN_MAX_WIDGETS;
}

guint kiln_widget_count_all(const KilnWidget *widget)
{
  guint count = 1;
  KILN_WIDGET_FOREACH (child, widget)
    count += kiln_widget_count_all(child);
  return count;
}

guint kiln_widget_count_levels(const KilnWidget *widget)
{
  guint below = 0;
  KILN_WIDGET_FOREACH (child, widget) {
    guint levels = kiln_widget_count_levels(child);
    below = MAX(below, levels);
  }
  return below + 1;
}

KilnWidget *kiln_widget_find(const KilnWidget *widget, const char *id)
{
  KILN_WIDGET_FOREACH (child, widget) {
    if (child->own[KILN_GUI_ID] != NULL && strcmp(child->own[KILN_GUI_ID]->text, id) == 0)
      return child;
    KilnWidget *found = kiln_widget_find(child, id);
    if (found != NULL)
      return found;
  }
  return NULL;
}

gboolean kiln_widget_is_within(const KilnWidget *widget, const KilnWidget *ancestor)
{
  while (widget != NULL && widget != ancestor)
    widget = widget->parent;
  return widget != NULL;
}

static gboolean decides_style(KilnGuiAttribute attribute)
{
  return attribute == KILN_GUI_STYLE || attribute == KILN_GUI_ENABLED || attribute == KILN_GUI_CHECKED ||
         attribute == KILN_GUI_SELECTED || (kiln_gui_attributes[attribute].flags & KILN_GUI_IS_INHERITED);
}

gboolean kiln_widget_set(KilnWidget *widget, KilnGuiAttribute attribute, const KilnGuiValue *value)
{
  KilnGuiValue *old = widget->own[attribute];
  if (value == NULL ? old == NULL : old != NULL && kiln_gui_value_equal(old, value))
    return FALSE;

  widget->own[attribute] = value != NULL ? copy_value(value) : NULL;
  if (value == NULL || decides_style(attribute))
    kiln_widget_restyle(widget);
  else
    widget->values[attribute] = widget->own[attribute];
  if (old != NULL) {
    kiln_gui_value_clear(old);
    g_free(old);
  }

  if (kiln_gui_attributes[attribute].flags & KILN_GUI_IS_LAYOUT)
    kiln_widget_invalidate(widget);
  const KilnBehaviour *behaviour = kiln_widget_get_behaviour(widget);
  if (behaviour->changed != NULL)
    behaviour->changed(widget, attribute);
  return TRUE;
}

gboolean kiln_widget_set_number(KilnWidget *widget, KilnGuiAttribute attribute, double number)
{
  return kiln_widget_set(widget, attribute, &(KilnGuiValue){{number}, .units = widget->page->units.height});
}

gboolean kiln_widget_set_text(KilnWidget *widget, KilnGuiAttribute attribute, const char *text)
{
  return kiln_widget_set(widget, attribute, &(KilnGuiValue){.text = (char *)text});
}

void kiln_widget_invalidate(KilnWidget *widget)
{
  widget->page->needs_layout = TRUE;
  for (; widget != NULL; widget = widget->parent)
    widget->natural_width = widget->natural_height = -1;
}

gboolean kiln_widget_is_present(const KilnWidget *widget)
{
  return widget->kind != KILN_WIDGET_OPTION && kiln_widget_get(widget, KILN_GUI_VISIBLE);
}

gboolean kiln_widget_is_shown(const KilnWidget *widget)
{
  while (widget->parent != NULL && kiln_widget_is_present(widget))
    widget = widget->parent;
  return widget == widget->page->root && kiln_widget_is_present(widget);
}
