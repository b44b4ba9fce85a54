/* From a widget's state, styles and own attributes to the values that hold, and from those to pixels. */
#include "runtime/gui/page-private.h"

static gboolean get_own_truth(const KilnWidget *widget, KilnGuiAttribute attribute, gboolean fallback)
{
  return widget->own[attribute] != NULL ? widget->own[attribute]->numbers[0] != 0 : fallback;
}

static guint find_states(const KilnWidget *widget)
{
  const KilnPage *page = widget->page;
  const KilnWidget *parent = widget->parent;
  gboolean is_selected_row =
      parent != NULL && kiln_widget_get(parent, KILN_GUI_SELECTED) == (int)widget->index + 1;
  guint states = get_own_truth(widget, KILN_GUI_CHECKED, is_selected_row) << KILN_STATE_CHECKED;
  if (!get_own_truth(widget, KILN_GUI_ENABLED, TRUE) ||
      (parent != NULL && kiln_widget_is(parent, KILN_STATE_DISABLED)))
    return states | 1U << KILN_STATE_DISABLED;

  gboolean is_hovered = kiln_widget_is_within(page->hovered, widget);
  gboolean is_focused =
      page->focus == widget && (kiln_page_shows_focus(page) || widget->kind == KILN_WIDGET_ENTRY);
  return states | is_focused << KILN_STATE_FOCUSED | is_hovered << KILN_STATE_HOVER |
         (is_hovered && page->pressed == widget) << KILN_STATE_PRESSED;
}

void kiln_widget_find_inherited(const KilnWidget *widget, const KilnGuiValue **values)
{
  const KilnGuiKit *kit = widget->page->kit;

  /* The tooltip has no parent, and still has the page's font. */
  const KilnWidget *giver = widget->parent != NULL ? widget->parent : widget->page->root;
  gboolean inherits = giver != NULL && giver != widget;
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++)
    values[i] = inherits && (kiln_gui_attributes[i].flags & KILN_GUI_IS_INHERITED) ? giver->values[i]
                                                                                   : &kit->defaults[i];

  kiln_style_apply(kiln_styles_find(kit->styles, kiln_widget_kinds[widget->kind].name), widget->states,
                   values);
  if (widget->own[KILN_GUI_STYLE] != NULL)
    kiln_style_apply(kiln_styles_find(kit->styles, widget->own[KILN_GUI_STYLE]->text), widget->states,
                     values);
}

static void restyle_tree(KilnWidget *widget)
{
  const KilnGuiValue *values[KILN_N_GUI_ATTRIBUTES];
  widget->states = find_states(widget) | widget->feigned_states;
  kiln_widget_find_inherited(widget, values);

  gboolean moves = FALSE;
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++) {
    if (widget->own[i] != NULL)
      values[i] = widget->own[i];
    moves |= values[i] != widget->values[i] && (kiln_gui_attributes[i].flags & KILN_GUI_IS_LAYOUT);
    widget->values[i] = values[i];
  }
  if (moves)
    kiln_widget_invalidate(widget);
  KILN_WIDGET_FOREACH (child, widget)
    restyle_tree(child);
}

void kiln_widget_restyle(KilnWidget *widget)
{
  restyle_tree(widget);
  KilnPage *page = widget->page;
  if (widget == page->root && page->tooltip != NULL)
    restyle_tree(page->tooltip);
  if (widget == page->root && page->focus_ring != NULL)
    restyle_tree(page->focus_ring);
}

float kiln_widget_get_length(const KilnWidget *widget, KilnGuiAttribute attribute)
{
  const KilnGuiValue *value = widget->values[attribute];
  return (float)value->numbers[0] * kiln_page_get_scale(widget->page, value->units);
}

KilnInsets kiln_widget_get_insets(const KilnWidget *widget, KilnGuiAttribute attribute)
{
  const KilnGuiValue *value = widget->values[attribute];
  float scale = kiln_page_get_scale(widget->page, value->units);
  const double *sides = value->numbers;
  return (KilnInsets){(float)sides[0] * scale, (float)sides[1] * scale, (float)sides[2] * scale,
                      (float)sides[3] * scale};
}

KilnArea kiln_area_inset(KilnArea area, KilnInsets insets)
{
  return (KilnArea){area.x + insets.left, area.y + insets.top,
                    fmaxf(area.width - insets.left - insets.right, 0),
                    fmaxf(area.height - insets.top - insets.bottom, 0)};
}

KilnArea kiln_widget_get_inside(const KilnWidget *widget)
{
  return kiln_area_inset(widget->box, kiln_widget_get_insets(widget, KILN_GUI_PADDING));
}

KilnArea kiln_widget_get_shown_box(const KilnWidget *widget)
{
  KilnArea shown = widget->box;
  for (const KilnWidget *above = widget->parent; above != NULL; above = above->parent)
    if (kiln_widget_get(above, KILN_GUI_CLIP) || above->parent == NULL)
      shown = kiln_area_intersect(shown, above->box);
  return shown;
}

KilnColour kiln_widget_get_colour(const KilnWidget *widget, KilnGuiAttribute attribute)
{
  const double *rgba = widget->values[attribute]->numbers;
  double brightness = kiln_widget_get_number(widget, KILN_GUI_BRIGHTNESS);
  return (KilnColour){(float)fmin(rgba[0] * brightness, 1), (float)fmin(rgba[1] * brightness, 1),
                      (float)fmin(rgba[2] * brightness, 1), (float)rgba[3]};
}

const char *kiln_widget_get_words(const KilnWidget *widget, KilnGuiAttribute attribute)
{
  const char *text = kiln_widget_get_text(widget, attribute);
  KilnTranslator *translator = widget->page->kit->desc.translator;
  gboolean is_typed = widget->kind == KILN_WIDGET_ENTRY && attribute == KILN_GUI_TEXT;
  if (text[0] == '\0' || is_typed || translator == NULL || !kiln_widget_get(widget, KILN_GUI_TRANSLATE))
    return text;
  return kiln_translator_translate(translator, text, NULL);
}
