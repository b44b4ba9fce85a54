/* What a page shows, as JSON for tests. */
#include "runtime/gui/behaviour.h"

static void describe_value(const KilnWidget *widget, JsonObject *object)
{
  const KilnWidget *option = widget->kind == KILN_WIDGET_CHOICE ? kiln_choice_get_option(widget) : NULL;
  json_object_set_string_member(object, "text",
                                kiln_widget_get_words(option != NULL ? option : widget, KILN_GUI_TEXT));
  if (option != NULL)
    json_object_set_string_member(object, "value", kiln_option_get_value(option));
  else if (widget->kind == KILN_WIDGET_LIST)
    json_object_set_int_member(object, "value", kiln_widget_get(widget, KILN_GUI_SELECTED));
  else if (kiln_widget_kind_has(widget->kind, KILN_GUI_VALUE))
    json_object_set_double_member(object, "value", kiln_widget_get_number(widget, KILN_GUI_VALUE));
}

static void describe(const KilnWidget *widget, JsonArray *widgets)
{
  if (!kiln_widget_is_present(widget))
    return;
  KilnArea shown = kiln_widget_get_shown_box(widget);
  if (!kiln_area_is_empty(shown)) {
    const KilnPage *page = widget->page;
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "id", kiln_widget_get_text(widget, KILN_GUI_ID));
    json_object_set_string_member(object, "type",
                                  widget == page->tooltip ? "Tooltip" : kiln_widget_kinds[widget->kind].name);
    describe_value(widget, object);
    JsonArray *box = json_array_new();
    const float numbers[] = {shown.x, shown.y, shown.width, shown.height};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
      json_array_add_int_element(box, lroundf(numbers[i]));
    json_object_set_array_member(object, "box", box);
    json_object_set_boolean_member(object, "enabled", !kiln_widget_is(widget, KILN_STATE_DISABLED));
    json_object_set_boolean_member(object, "hovered", kiln_widget_is(widget, KILN_STATE_HOVER));
    json_object_set_boolean_member(object, "focused", widget == page->focus);
    json_object_set_boolean_member(object, "checked", kiln_widget_is(widget, KILN_STATE_CHECKED));
    json_array_add_object_element(widgets, object);
  }
  KILN_WIDGET_FOREACH (child, widget)
    describe(child, widgets);
}

void kiln_page_describe(KilnPage *page, JsonArray *widgets)
{
  kiln_page_settle(page);
  describe(page->root, widgets);
  if (page->tooltip != NULL)
    describe(page->tooltip, widgets);
}
