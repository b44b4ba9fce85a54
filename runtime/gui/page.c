#include "runtime/gui/behaviour.h"

enum {
  MAX_WAITING_SIGNALS = 1000
};

KilnPage *kiln_page_new(KilnGuiKit *kit, const KilnXml *xml, GError **error)
{
  if (!kiln_xml_expect_root(xml, "Page", error) ||
      !kiln_xml_expect_version(xml, "version", KILN_GUI_FORMAT, error))
    return NULL;
  KilnPage *page = g_new0(KilnPage, 1);
  page->kit = kit;
  page->target = kit->target;
  page->prototypes =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)kiln_widget_remove);
  page->tweens = g_array_new(FALSE, FALSE, sizeof(KilnTween));
  kiln_page_read(page, xml);
  page->focus_ring = kiln_widget_new(page, KILN_WIDGET_GROUP, page->root->origin);
  kiln_widget_set_text(page->focus_ring, KILN_GUI_STYLE, "Focus");
  return page;
}

void kiln_page_free(KilnPage *page)
{
  if (page == NULL)
    return;
  g_clear_pointer(&page->tooltip, kiln_widget_remove);
  g_clear_pointer(&page->focus_ring, kiln_widget_remove);
  g_hash_table_unref(page->prototypes);
  kiln_widget_remove(page->root);
  g_queue_clear_full(&page->signals, (GDestroyNotify)kiln_signal_free);
  g_array_unref(page->tweens);
  g_free(page);
}

void kiln_page_forget(KilnPage *page, KilnWidget *widget)
{
  if (page->hovered == widget)
    page->hovered = widget->parent;
  KilnWidget **pointers[] = {&page->pressed, &page->focus, &page->revealed, &page->tooltip_owner};
  for (gsize i = 0; i < G_N_ELEMENTS(pointers); i++)
    if (*pointers[i] == widget)
      *pointers[i] = NULL;
  for (guint i = page->tweens->len; i-- > 0;)
    if (g_array_index(page->tweens, KilnTween, i).widget == widget)
      g_array_remove_index(page->tweens, i);
}

KilnSignal *kiln_widget_signal(KilnWidget *widget, KilnGuiAttribute handler, const KilnPointerEvent *cause)
{
  gboolean is_handler = kiln_gui_attributes[handler].type == KILN_GUI_TYPE_HANDLER;
  if ((is_handler && !kiln_widget_has_text(widget, handler)) ||
      widget->page->signals.length >= MAX_WAITING_SIGNALS)
    return NULL;
  KilnSignal *signal = g_new0(KilnSignal, 1);
  signal->widget = kiln_widget_ref(widget);
  signal->attribute = handler;
  if (cause != NULL) {
    signal->shift = cause->shift;
    signal->control = cause->control;
    signal->is_double = cause->is_double;
  }
  g_queue_push_tail(&widget->page->signals, signal);
  return signal;
}

void kiln_signal_free(KilnSignal *signal)
{
  kiln_widget_unref(signal->widget);
  g_free(signal);
}

void kiln_widget_play_sound(const KilnWidget *widget, KilnGuiAttribute attribute)
{
  const KilnGuiHost *host = &widget->page->kit->desc.host;
  if (host->play_sound != NULL && kiln_widget_has_text(widget, attribute))
    host->play_sound(host->data, kiln_widget_get_text(widget, attribute));
}

static void forget_measures(KilnWidget *widget)
{
  widget->natural_width = widget->natural_height = -1;
  KILN_WIDGET_FOREACH (child, widget)
    forget_measures(child);
}

static void follow_surroundings(KilnPage *page)
{
  KilnFit fit = kiln_widget_get(page->root, KILN_GUI_FIT);
  page->units.is_letterboxed =
      fit == KILN_FIT_GAME ? page->kit->units.is_letterboxed : fit == KILN_FIT_LETTERBOX;
  KilnGuiFrame frame = kiln_gui_units_fit(page->units, page->target.x, page->target.y);
  frame.box.x += page->corner.x;
  frame.box.y += page->corner.y;
  const KilnTranslator *translator = page->kit->desc.translator;
  guint revision = translator != NULL ? kiln_translator_get_revision(translator) : 0;
  KilnArea now = frame.box, before = page->frame.box;
  if (frame.scale == page->frame.scale && now.x == before.x && now.y == before.y &&
      now.width == before.width && now.height == before.height && revision == page->language_revision)
    return;
  page->frame = frame;
  page->language_revision = revision;
  page->needs_layout = TRUE;
  forget_measures(page->root);
  g_clear_pointer(&page->tooltip, kiln_widget_remove);
}

static void lay_out(KilnPage *page)
{
  if (page->needs_layout)
    kiln_layout_place(page->root, page->frame.box);
  page->needs_layout = FALSE;
}

void kiln_page_settle(KilnPage *page)
{
  follow_surroundings(page);
  gboolean moves = page->needs_layout || page->revealed != NULL;
  lay_out(page);
  if (page->revealed != NULL)
    kiln_scroll_reveal(g_steal_pointer(&page->revealed));
  lay_out(page);
  if (moves)
    kiln_page_refresh_hover(page);
  lay_out(page);
}

static void suspend_widget(KilnWidget *widget)
{
  const KilnBehaviour *behaviour = kiln_widget_get_behaviour(widget);
  if (behaviour->suspend != NULL)
    behaviour->suspend(widget);
  KILN_WIDGET_FOREACH (child, widget)
    suspend_widget(child);
}

static void update_widget(KilnWidget *widget, double seconds)
{
  if (!kiln_widget_is_present(widget)) {
    suspend_widget(widget);
    return;
  }
  const KilnBehaviour *behaviour = kiln_widget_get_behaviour(widget);
  if (behaviour->update != NULL && behaviour->update(widget, seconds))
    widget->page->is_moving = TRUE;
  KILN_WIDGET_FOREACH (child, widget)
    update_widget(child, seconds);
}

void kiln_page_update(KilnPage *page, float width_pixels, float height_pixels, double seconds)
{
  page->target = page->kit->target = (vec2s){{width_pixels, height_pixels}};
  g_ptr_array_set_size(page->kit->retired_lists, 0);
  g_ptr_array_set_size(page->kit->retired_scenes, 0);
  page->age += seconds;
  page->is_moving = FALSE;
  kiln_page_update_tweens(page, seconds);
  kiln_page_settle(page);
  if (page->focus != NULL && !kiln_widget_can_focus(page->focus))
    kiln_page_set_focus(page, NULL);
  update_widget(page->root, seconds);
  kiln_page_update_tooltip(page, seconds);
  kiln_page_settle(page);
}

static void drop_pointer(KilnPage *page)
{
  KilnWidget *pressed = g_steal_pointer(&page->pressed);
  if (pressed != NULL)
    kiln_widget_restyle(pressed);
  page->own_buttons = page->other_buttons = 0;
  page->has_pointer = FALSE;
  kiln_page_refresh_hover(page);
}

void kiln_page_suspend(KilnPage *page)
{
  drop_pointer(page);
  suspend_widget(page->root);
  page->is_suspended = TRUE;
  g_clear_pointer(&page->tooltip, kiln_widget_remove);
}

gboolean kiln_page_handle(KilnPage *page, const KilnEvent *event)
{
  page->is_suspended = FALSE;
  kiln_page_settle(page);
  switch (event->kind) {
  case KILN_EVENT_POINTER:
    return kiln_page_handle_pointer(page, &event->pointer);
  case KILN_EVENT_KEY:
  case KILN_EVENT_TEXT:
    return kiln_page_is_typing(page) && kiln_entry_type(page->focus, event);
  case KILN_EVENT_POINTER_LEFT:
    page->has_pointer = FALSE;
    kiln_page_refresh_hover(page);
    return FALSE;
  case KILN_EVENT_FOCUS_LOST:
    drop_pointer(page);
    return FALSE;
  default:
    return FALSE;
  }
}

gboolean kiln_page_is_typing(const KilnPage *page)
{
  return page->focus != NULL && page->focus->kind == KILN_WIDGET_ENTRY && kiln_widget_can_focus(page->focus);
}

gboolean kiln_page_is_animating(const KilnPage *page)
{
  return page->is_moving || page->is_loading || page->needs_layout || page->tweens->len > 0 ||
         page->signals.length > 0 || page->age < kiln_widget_get_number(page->root, KILN_GUI_FADE_IN) ||
         kiln_page_awaits_tooltip(page);
}
