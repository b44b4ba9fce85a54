/* Sizes and places, in pixels. Widths are settled before heights, so that text can wrap. A widget's measures
 * are kept until something within it changes. */
#include "runtime/gui/behaviour.h"

typedef enum {
  ACROSS,
  DOWN
} Axis;

typedef struct {
  float start, length;
} Span;

typedef struct {
  int columns;
  float cell_width, cell_height, gap;
} Grid;

static const struct {
  KilnGuiAttribute size, least, most, offset;
} axes[] = {
    [ACROSS] = {KILN_GUI_WIDTH, KILN_GUI_MIN_WIDTH, KILN_GUI_MAX_WIDTH, KILN_GUI_X},
    [DOWN] = {KILN_GUI_HEIGHT, KILN_GUI_MIN_HEIGHT, KILN_GUI_MAX_HEIGHT, KILN_GUI_Y},
};

static KilnLayout get_layout(const KilnWidget *widget)
{
  return kiln_widget_get(widget, KILN_GUI_LAYOUT);
}

gboolean kiln_layout_is_anchored(const KilnWidget *widget)
{
  return widget->parent == NULL || get_layout(widget->parent) == KILN_LAYOUT_FREE ||
         kiln_widget_get(widget, KILN_GUI_FLOATING);
}

static gboolean is_in_flow(const KilnWidget *widget)
{
  return kiln_widget_is_present(widget) && !kiln_layout_is_anchored(widget);
}

/* Whether its parent makes room for it. */
static gboolean is_counted(const KilnWidget *widget)
{
  return kiln_widget_is_present(widget) && !kiln_widget_get(widget, KILN_GUI_FLOATING);
}

static KilnExtent get_extent(const KilnWidget *widget, Axis axis)
{
  return widget->values[axes[axis].size]->extent;
}

static float sum_insets(const KilnWidget *widget, KilnGuiAttribute attribute, Axis axis)
{
  KilnInsets insets = kiln_widget_get_insets(widget, attribute);
  return axis == ACROSS ? insets.left + insets.right : insets.top + insets.bottom;
}

static float get_margins(const KilnWidget *widget, Axis axis)
{
  return sum_insets(widget, KILN_GUI_MARGIN, axis);
}

static float get_margin_before(const KilnWidget *widget, Axis axis)
{
  KilnInsets margin = kiln_widget_get_insets(widget, KILN_GUI_MARGIN);
  return axis == ACROSS ? margin.left : margin.top;
}

static float bound(const KilnWidget *widget, Axis axis, float length)
{
  float most = kiln_widget_get_length(widget, axes[axis].most);
  return fmaxf(most > 0 ? fminf(length, most) : length, kiln_widget_get_length(widget, axes[axis].least));
}

/* A height is for the width in its box. */
static float measure(KilnWidget *widget, Axis axis)
{
  return axis == ACROSS ? kiln_layout_measure_width(widget)
                        : kiln_layout_measure_height(widget, widget->box.width);
}

/* Its length where it has `room` to itself. */
static float size_alone(KilnWidget *widget, Axis axis, float room, gboolean stretches)
{
  KilnExtent extent = get_extent(widget, axis);
  float available = fmaxf(room - get_margins(widget, axis), 0);
  if (extent == KILN_EXTENT_PERCENT)
    return bound(widget, axis, room * (float)kiln_widget_get_number(widget, axes[axis].size) / 100);
  if (extent == KILN_EXTENT_FILL || (extent == KILN_EXTENT_AUTO && stretches))
    return bound(widget, axis, available);

  /* A parent that fits its content gives back that length with a rounding error, which must not wrap text. */
  const float slack = 0.05f;
  float natural = measure(widget, axis);
  gboolean gives_way = extent == KILN_EXTENT_AUTO && (axis == ACROSS || kiln_widget_scrolls(widget));
  return gives_way && natural > available + slack ? bound(widget, axis, available) : natural;
}

static float get_growth(const KilnWidget *widget, Axis axis)
{
  float grow = (float)kiln_widget_get_number(widget, KILN_GUI_GROW);
  return grow == 0 && get_extent(widget, axis) == KILN_EXTENT_FILL ? 1 : grow;
}

static gboolean can_shrink(const KilnWidget *widget, Axis axis)
{
  if (get_extent(widget, axis) != KILN_EXTENT_AUTO || get_growth(widget, axis) > 0)
    return FALSE;
  return axis == DOWN ? kiln_widget_scrolls(widget)
                      : widget->kind == KILN_WIDGET_LABEL || widget->kind == KILN_WIDGET_COLUMN;
}

/* Gives those that grow their shares of `room`. One that its bounds stop, or with `keeps_content` its
 * content, drops out, and the others share again. Until then its slot is negative. */
static void share_growth(KilnWidget *widget, Axis axis, float room, gboolean keeps_content)
{
  float growth = 0;
  KILN_WIDGET_FOREACH (child, widget)
    if (is_in_flow(child) && get_growth(child, axis) > 0) {
      growth += get_growth(child, axis);
      child->slot = -1;
    }
  for (gboolean has_dropped = TRUE; has_dropped && growth > 0;) {
    has_dropped = FALSE;
    KILN_WIDGET_FOREACH (child, widget) {
      if (!is_in_flow(child) || child->slot >= 0)
        continue;
      float share = fmaxf(room, 0) * get_growth(child, axis) / growth;
      float allowed = bound(child, axis, keeps_content ? fmaxf(share, measure(child, axis)) : share);
      if (allowed == share)
        continue;
      child->slot = allowed;
      room -= allowed;
      growth -= get_growth(child, axis);
      has_dropped = TRUE;
    }
  }
  KILN_WIDGET_FOREACH (child, widget)
    if (is_in_flow(child) && child->slot < 0)
      child->slot = growth > 0 ? fmaxf(room, 0) * get_growth(child, axis) / growth : 0;
}

/* Sets each child's slot along a line that is `room` long, and returns the length that is left over. */
static float share_line(KilnWidget *widget, Axis axis, float room)
{
  float gap = kiln_widget_get_length(widget, KILN_GUI_GAP);
  float spare = room + gap, growers = 0, shrinkers = 0;
  KILN_WIDGET_FOREACH (child, widget) {
    if (!is_in_flow(child))
      continue;
    gboolean is_share = get_extent(child, axis) == KILN_EXTENT_PERCENT;
    child->slot = is_share ? size_alone(child, axis, room, FALSE) : measure(child, axis);
    spare -= child->slot + get_margins(child, axis) + gap;
    growers += get_growth(child, axis) > 0 ? child->slot : 0;
    shrinkers += can_shrink(child, axis) ? child->slot : 0;
  }
  const float slack = 0.05f;
  share_growth(widget, axis, spare + growers, spare > -slack);

  float shortfall = -(spare + growers), left = room + gap;
  KILN_WIDGET_FOREACH (child, widget) {
    if (!is_in_flow(child))
      continue;
    if (shortfall > slack && shrinkers > 0 && can_shrink(child, axis))
      child->slot = bound(child, axis, child->slot * (1 - shortfall / shrinkers));
    left -= child->slot + get_margins(child, axis) + gap;
  }
  return left;
}

static int count_in_flow(const KilnWidget *widget)
{
  int count = 0;
  KILN_WIDGET_FOREACH (child, widget)
    count += is_in_flow(child);
  return count;
}

static float measure_cell_width(KilnWidget *widget)
{
  float width = kiln_widget_get_length(widget, KILN_GUI_CELL_WIDTH);
  if (width > 0)
    return width;
  KILN_WIDGET_FOREACH (child, widget)
    if (is_in_flow(child))
      width = fmaxf(width, kiln_layout_measure_width(child) + get_margins(child, ACROSS));
  return width;
}

static gboolean stretches_children(const KilnWidget *widget)
{
  return kiln_widget_get(widget, KILN_GUI_ALIGN) == KILN_LINE_WHOLE;
}

/* Also sets the widths of the children. */
static Grid plan_grid(KilnWidget *widget, float width)
{
  Grid grid = {kiln_widget_get(widget, KILN_GUI_COLUMNS), measure_cell_width(widget),
               kiln_widget_get_length(widget, KILN_GUI_CELL_HEIGHT),
               kiln_widget_get_length(widget, KILN_GUI_GAP)};
  if (grid.columns == 0)
    grid.columns = (int)fmaxf((width + grid.gap + 0.5f) / fmaxf(grid.cell_width + grid.gap, 1), 1);
  if (kiln_widget_get_number(widget, KILN_GUI_CELL_WIDTH) == 0)
    grid.cell_width = fmaxf((width + grid.gap) / (float)grid.columns - grid.gap, 0);

  gboolean fits_height = grid.cell_height == 0;
  KILN_WIDGET_FOREACH (child, widget) {
    if (!is_in_flow(child))
      continue;
    child->box.width = size_alone(child, ACROSS, grid.cell_width, stretches_children(widget));
    if (fits_height)
      grid.cell_height = fmaxf(grid.cell_height, measure(child, DOWN) + get_margins(child, DOWN));
  }
  return grid;
}

/* The room that it needs in a parent that fits its content. */
static float measure_with_surroundings(KilnWidget *child, Axis axis)
{
  float length = measure(child, axis) + get_margins(child, axis);
  if (!kiln_layout_is_anchored(child))
    return length;
  int anchor = kiln_widget_get(child, KILN_GUI_ANCHOR);
  int place = axis == ACROSS ? anchor % 3 : anchor / 3;
  float offset = kiln_widget_get_length(child, axes[axis].offset);
  return length + (place == KILN_LINE_CENTRE ? 2 * fabsf(offset)
                                             : fmaxf(place == KILN_LINE_START ? offset : -offset, 0));
}

static float measure_line_or_pile(KilnWidget *widget, Axis axis)
{
  gboolean is_along = get_layout(widget) == (axis == ACROSS ? KILN_LAYOUT_ROW : KILN_LAYOUT_COLUMN);
  float gap = is_along ? kiln_widget_get_length(widget, KILN_GUI_GAP) : 0, length = -gap;
  KILN_WIDGET_FOREACH (child, widget)
    if (is_counted(child)) {
      float own = measure_with_surroundings(child, axis);
      length = is_along ? length + gap + own : fmaxf(length, own);
    }
  return fmaxf(length, 0);
}

static float measure_children_width(KilnWidget *widget)
{
  if (get_layout(widget) != KILN_LAYOUT_GRID)
    return measure_line_or_pile(widget, ACROSS);
  int columns = kiln_widget_get(widget, KILN_GUI_COLUMNS);
  float gap = kiln_widget_get_length(widget, KILN_GUI_GAP);
  return fmaxf(
      (float)(columns > 0 ? columns : count_in_flow(widget)) * (measure_cell_width(widget) + gap) - gap, 0);
}

/* Sets the widths of the children outside a grid's cells. Returns what a row has left over. */
static float size_children_across(KilnWidget *widget, float width)
{
  KilnLayout layout = get_layout(widget);
  float left = layout == KILN_LAYOUT_ROW ? share_line(widget, ACROSS, width) : 0;
  KILN_WIDGET_FOREACH (child, widget) {
    if (!kiln_widget_is_present(child))
      continue;
    if (kiln_layout_is_anchored(child))
      child->box.width = size_alone(child, ACROSS, width, FALSE);
    else if (layout == KILN_LAYOUT_ROW)
      child->box.width = child->slot;
    else if (layout == KILN_LAYOUT_COLUMN)
      child->box.width = size_alone(child, ACROSS, width, stretches_children(widget));
  }
  return left;
}

static float measure_children_height(KilnWidget *widget, float width)
{
  if (get_layout(widget) != KILN_LAYOUT_GRID) {
    size_children_across(widget, width);
    return measure_line_or_pile(widget, DOWN);
  }
  Grid grid = plan_grid(widget, width);
  int rows = (count_in_flow(widget) + grid.columns - 1) / grid.columns;
  return fmaxf((float)rows * (grid.cell_height + grid.gap) - grid.gap, 0);
}

static vec2s measure_own_content(KilnWidget *widget, float width)
{
  const KilnBehaviour *behaviour = kiln_widget_get_behaviour(widget);
  return behaviour->measure != NULL ? behaviour->measure(widget, width) : (vec2s){0};
}

float kiln_layout_measure_width(KilnWidget *widget)
{
  if (widget->natural_width >= 0)
    return widget->natural_width;
  float width = kiln_widget_get_length(widget, KILN_GUI_WIDTH);
  if (get_extent(widget, ACROSS) != KILN_EXTENT_UNITS) {
    width = fmaxf(measure_own_content(widget, INFINITY).x, measure_children_width(widget));
    width += sum_insets(widget, KILN_GUI_PADDING, ACROSS);
    width += kiln_widget_scrolls(widget) ? kiln_scroll_get_gutter(widget) : 0;
  }
  widget->natural_width = bound(widget, ACROSS, width);
  return widget->natural_width;
}

float kiln_layout_measure_height(KilnWidget *widget, float width)
{
  if (widget->natural_height >= 0 && widget->measured_for_width == width)
    return widget->natural_height;
  float height = kiln_widget_get_length(widget, KILN_GUI_HEIGHT);
  if (get_extent(widget, DOWN) != KILN_EXTENT_UNITS) {
    float inside = fmaxf(width - sum_insets(widget, KILN_GUI_PADDING, ACROSS), 0);
    height = fmaxf(measure_own_content(widget, inside).y, measure_children_height(widget, inside));
    height += sum_insets(widget, KILN_GUI_PADDING, DOWN);
  }
  widget->measured_for_width = width;
  widget->natural_height = bound(widget, DOWN, height);
  return widget->natural_height;
}

static Span get_span(KilnArea area, Axis axis)
{
  return axis == ACROSS ? (Span){area.x, area.width} : (Span){area.y, area.height};
}

/* Where something of that length starts within the span. */
static float align_in(const KilnWidget *child, Axis axis, Span span, float length, KilnLinePlace place)
{
  float share = place == KILN_LINE_WHOLE ? 0 : (float)place / 2;
  return span.start + get_margin_before(child, axis) +
         share * (span.length - get_margins(child, axis) - length);
}

/* Its width is set already. */
static void place_child(KilnWidget *child, float x, float y, float height)
{
  kiln_layout_place(child,
                    (KilnArea){x + kiln_widget_get_length(child, KILN_GUI_X),
                               y + kiln_widget_get_length(child, KILN_GUI_Y), child->box.width, height});
}

static void place_in_area(KilnWidget *child, KilnArea area, KilnLinePlace across, KilnLinePlace down)
{
  float height = size_alone(child, DOWN, area.height, down == KILN_LINE_WHOLE);
  place_child(child, align_in(child, ACROSS, get_span(area, ACROSS), child->box.width, across),
              align_in(child, DOWN, get_span(area, DOWN), height, down), height);
}

static void place_line(KilnWidget *widget, Axis axis, KilnArea inside, float left)
{
  KilnLinePlace justify = kiln_widget_get(widget, KILN_GUI_JUSTIFY),
                align = kiln_widget_get(widget, KILN_GUI_ALIGN);
  float gap = kiln_widget_get_length(widget, KILN_GUI_GAP), at = get_span(inside, axis).start;
  if (justify != KILN_LINE_WHOLE)
    at += left * (float)justify / 2;
  else if (left > 0 && count_in_flow(widget) > 1)
    gap += left / (float)(count_in_flow(widget) - 1);

  KILN_WIDGET_FOREACH (child, widget) {
    if (!is_in_flow(child))
      continue;
    float length = child->slot + get_margins(child, axis);
    if (axis == ACROSS)
      place_in_area(child, (KilnArea){at, inside.y, length, inside.height}, KILN_LINE_START, align);
    else
      place_child(child, align_in(child, ACROSS, get_span(inside, ACROSS), child->box.width, align),
                  at + get_margin_before(child, DOWN), child->slot);
    at += length + gap;
  }
}

static void place_grid(KilnWidget *widget, KilnArea inside)
{
  Grid grid = plan_grid(widget, inside.width);
  KilnLinePlace align = kiln_widget_get(widget, KILN_GUI_ALIGN);
  int number = 0;
  KILN_WIDGET_FOREACH (child, widget) {
    if (!is_in_flow(child))
      continue;
    int column = number % grid.columns, row = number / grid.columns;
    KilnArea cell = {inside.x + (float)column * (grid.cell_width + grid.gap),
                     inside.y + (float)row * (grid.cell_height + grid.gap), grid.cell_width,
                     grid.cell_height};
    place_in_area(child, cell, align, align);
    number++;
  }
}

/* The area that the content has, moved by how far it is scrolled. */
static KilnArea scroll_content(KilnWidget *widget, KilnArea inside)
{
  if (measure_children_height(widget, inside.width) > inside.height + 0.5f) {
    inside.width = fmaxf(inside.width - kiln_scroll_get_gutter(widget), 0);
    widget->overflow = fmaxf(measure_children_height(widget, inside.width) - inside.height, 0);
  } else
    widget->overflow = 0;

  KilnGuiValue *scroll = widget->own[KILN_GUI_SCROLL];
  if (scroll != NULL)
    scroll->numbers[0] =
        fmin(scroll->numbers[0], widget->overflow / kiln_page_get_scale(widget->page, scroll->units));
  inside.y -= kiln_widget_get_length(widget, KILN_GUI_SCROLL);
  inside.height += widget->overflow;
  return inside;
}

void kiln_layout_place(KilnWidget *widget, KilnArea box)
{
  widget->box = box;
  KilnArea inside = kiln_widget_get_inside(widget);
  if (kiln_widget_scrolls(widget))
    inside = scroll_content(widget, inside);
  if (widget->children->len == 0)
    return;

  float left = size_children_across(widget, inside.width);
  if (get_layout(widget) == KILN_LAYOUT_ROW)
    place_line(widget, ACROSS, inside, left);
  else if (get_layout(widget) == KILN_LAYOUT_COLUMN)
    place_line(widget, DOWN, inside, share_line(widget, DOWN, inside.height));
  else if (get_layout(widget) == KILN_LAYOUT_GRID)
    place_grid(widget, inside);

  KILN_WIDGET_FOREACH (child, widget)
    if (kiln_widget_is_present(child) && kiln_layout_is_anchored(child)) {
      int anchor = kiln_widget_get(child, KILN_GUI_ANCHOR);
      place_in_area(child, inside, anchor % 3, anchor / 3);
    }
}
