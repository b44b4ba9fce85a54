/* Moving, resizing and dropping widgets with the pointer. */
#include "editor/gui/board.h"

#include "editor/gui/placement.h"
#include "shared/base/number.h"

/* In the user's pixels. */
#define STEADY_DISTANCE 4
#define GRIP_REACH 5
#define SNAP_REACH 6

enum {
  GRAINS_IN_A_STEP = 2 /* Of a drag that snaps to nothing else. */
};

static KilnWidget *find_movable(const KilnBoard *board)
{
  KilnNode node = kiln_board_get_selection(board);
  int kind = kiln_node_get_kind(board->document->xml, node);
  return kind >= 0 && kiln_widget_kind_has(kind, KILN_GUI_WIDTH) ? kiln_board_find_widget(board, node) : NULL;
}

/* In a small widget the handles lie outside, so that it can still be taken by its middle. */
static int find_side(float at, float start, float length, float reach)
{
  float inward = length > 5 * reach ? reach : 1;
  return at > start + length - inward ? 1 : at < start + inward ? -1 : 0;
}

KilnGrip kiln_board_find_grip(const KilnBoard *board, vec2s point)
{
  const KilnWidget *widget = find_movable(board);
  float reach = GRIP_REACH * board->easel->pixel_ratio;
  if (widget == NULL || !kiln_area_contains(kiln_area_grow(widget->box, reach), point.x, point.y))
    return (KilnGrip){0};
  return (KilnGrip){find_side(point.x, widget->box.x, widget->box.width, reach),
                    find_side(point.y, widget->box.y, widget->box.height, reach)};
}

static gboolean takes_drop(const KilnBoard *board, const KilnWidget *widget)
{
  const KilnDrag *drag = &board->drag;
  if (!kiln_page_accepts(board->document->xml, widget->node, drag->widget->kind,
                         drag->source == NULL ? drag->widget->node : 0))
    return FALSE;
  if (widget == drag->widget->parent || widget->parent == NULL)
    return TRUE;

  /* A button takes children only once it has some; and a bare group only if it is no mere overlay. */
  if (widget->kind > KILN_WIDGET_LIST)
    return widget->children->len > 0;
  KilnArea around = widget->parent->box;
  return widget->kind != KILN_WIDGET_GROUP ||
         widget->box.width * widget->box.height < 0.9f * around.width * around.height;
}

/* Near the ends of a container that is itself in a line, a drop goes beside it and not into it. */
static KilnArea get_catchment(const KilnBoard *board, const KilnWidget *widget)
{
  KilnArea box = kiln_widget_get_shown_box(widget);
  if (kiln_layout_is_anchored(widget) || widget == board->drag.widget->parent)
    return box;
  gboolean is_stacked = kiln_widget_get(widget->parent, KILN_GUI_LAYOUT) == KILN_LAYOUT_COLUMN;
  float rim = fminf((is_stacked ? box.height : box.width) / 4, SNAP_REACH * board->easel->pixel_ratio);
  return kiln_area_inset(box, is_stacked ? (KilnInsets){.top = rim, .bottom = rim}
                                         : (KilnInsets){.left = rim, .right = rim});
}

static KilnWidget *find_target(const KilnBoard *board, KilnWidget *widget, vec2s point)
{
  if (widget == board->drag.widget || widget->node == 0 || !kiln_widget_is_present(widget) ||
      kiln_widget_get_number(widget, KILN_GUI_OPACITY) < 0.2)
    return NULL;
  for (guint i = widget->children->len; i-- > 0;) {
    KilnWidget *found = find_target(board, widget->children->pdata[i], point);
    if (found != NULL)
      return found;
  }
  gboolean is_inside =
      widget->parent == NULL || kiln_area_contains(get_catchment(board, widget), point.x, point.y);
  return is_inside && takes_drop(board, widget) ? widget : NULL;
}

static KilnWidget *find_next(const KilnDrag *drag, vec2s point)
{
  KilnLayout layout = kiln_widget_get(drag->target, KILN_GUI_LAYOUT);
  KILN_WIDGET_FOREACH (child, drag->target) {
    if (!kiln_widget_is_present(child) || kiln_layout_is_anchored(child))
      continue;
    KilnArea box = child->box;
    gboolean is_left = point.x < box.x + box.width / 2;
    gboolean is_earlier_cell = point.y < box.y || (point.y < box.y + box.height && is_left);
    if (layout == KILN_LAYOUT_ROW      ? is_left
        : layout == KILN_LAYOUT_COLUMN ? point.y < box.y + box.height / 2
                                       : is_earlier_cell)
      return child;
  }
  return NULL;
}

static gboolean stays_anchored(const KilnDrag *drag)
{
  return drag->target != NULL &&
         (kiln_widget_anchors_children(drag->target) ||
          (drag->target == drag->widget->parent && kiln_layout_is_anchored(drag->widget)));
}

/* What to add to the edges along one axis. The first of them has come so far from `origin`. */
static float snap(KilnBoard *board, const KilnWidget *container, int axis, const float *edges, int n_edges,
                  float origin)
{
  KilnDrag *drag = &board->drag;
  KilnSnap found = kiln_placement_snap(container, drag->widget, axis, edges, n_edges,
                                       SNAP_REACH * board->easel->pixel_ratio);
  drag->guides.raw[axis] = found.line;
  if (!isnan(found.line))
    return found.shift;
  float step =
      (float)(GRAINS_IN_A_STEP * kiln_page_get_grain(container->page)) * container->page->frame.scale;
  return roundf((edges[0] - origin) / step) * step - (edges[0] - origin);
}

static void continue_move(KilnBoard *board, const KilnPointerEvent *event)
{
  KilnDrag *drag = &board->drag;
  vec2s point = {{event->x, event->y}}, way = glms_vec2_sub(point, drag->start);
  int held_axis = !event->shift || drag->source != NULL ? -1 : fabsf(way.x) > fabsf(way.y);
  if (held_axis >= 0)
    way.raw[held_axis] = 0;
  KilnArea *box = &drag->box;
  *box = (KilnArea){drag->before.x + way.x, drag->before.y + way.y, drag->before.width, drag->before.height};
  drag->target = event->control && drag->source == NULL ? drag->widget->parent
                                                        : find_target(board, board->easel->page->root, point);
  drag->next = drag->target != NULL && !stays_anchored(drag) ? find_next(drag, point) : NULL;
  if (event->control || !stays_anchored(drag))
    return;
  if (held_axis != 0)
    box->x += snap(board, drag->target, 0, (float[]){box->x, box->x + box->width / 2, box->x + box->width}, 3,
                   drag->before.x);
  if (held_axis != 1)
    box->y += snap(board, drag->target, 1, (float[]){box->y, box->y + box->height / 2, box->y + box->height},
                   3, drag->before.y);
}

/* Gives the new length. A widget that is centred along the axis stays so, and grows both ways. */
static float move_edge(KilnBoard *board, const KilnPointerEvent *event, int axis, float *start, float length)
{
  KilnDrag *drag = &board->drag;
  const KilnWidget *widget = drag->widget;
  int side = axis == 0 ? drag->grip.across : drag->grip.down,
      anchor = kiln_widget_get(widget, KILN_GUI_ANCHOR);
  if (side == 0)
    return length;
  gboolean is_anchored = kiln_layout_is_anchored(widget);
  float before = side < 0 ? *start : *start + length,
        edge = before + (axis == 0 ? event->x : event->y) - drag->start.raw[axis];
  if (!event->control && is_anchored)
    edge += snap(board, widget->parent, axis, &edge, 1, before);

  gboolean is_centred = is_anchored && (axis == 0 ? anchor % 3 : anchor / 3) == KILN_LINE_CENTRE;
  float grain = (float)kiln_page_get_grain(widget->page) * widget->page->frame.scale;
  float longer = fmaxf(length + (float)side * (edge - before) * (is_centred ? 2.0f : 1.0f), grain);
  *start -= is_centred ? (longer - length) / 2 : side < 0 ? longer - length : 0;
  return longer;
}

/* A length that was dragged must not be overruled by a lower bound or by growing. */
static gboolean overrules(const KilnDrag *drag, KilnGuiAttribute attribute)
{
  KilnLayout layout = kiln_layout_is_anchored(drag->widget)
                          ? KILN_LAYOUT_FREE
                          : (KilnLayout)kiln_widget_get(drag->widget->parent, KILN_GUI_LAYOUT);
  if (attribute == KILN_GUI_GROW)
    return (drag->grip.across != 0 && layout == KILN_LAYOUT_ROW) ||
           (drag->grip.down != 0 && layout == KILN_LAYOUT_COLUMN);
  return (attribute == KILN_GUI_MIN_WIDTH && drag->grip.across != 0) ||
         (attribute == KILN_GUI_MIN_HEIGHT && drag->grip.down != 0);
}

static void continue_resize(KilnBoard *board, const KilnPointerEvent *event)
{
  KilnDrag *drag = &board->drag;
  KilnWidget *widget = drag->widget;
  KilnArea box = drag->before;
  box.width = move_edge(board, event, 0, &box.x, box.width);
  box.height = move_edge(board, event, 1, &box.y, box.height);
  drag->box = box;
  if (drag->grip.across != 0)
    kiln_widget_set_number(widget, KILN_GUI_WIDTH, kiln_page_to_units(widget->page, box.width));
  if (drag->grip.down != 0)
    kiln_widget_set_number(widget, KILN_GUI_HEIGHT, kiln_page_to_units(widget->page, box.height));
  for (KilnGuiAttribute attribute = KILN_GUI_GROW; attribute <= KILN_GUI_MIN_HEIGHT; attribute++)
    if (overrules(drag, attribute))
      kiln_widget_set(widget, attribute, NULL);
  if (kiln_layout_is_anchored(widget)) {
    double offset[2];
    kiln_placement_find_offset(widget, kiln_widget_get(widget, KILN_GUI_ANCHOR), box, drag->room, offset);
    kiln_widget_set_number(widget, KILN_GUI_X, offset[0]);
    kiln_widget_set_number(widget, KILN_GUI_Y, offset[1]);
  }
  kiln_page_settle(widget->page);
}

static gboolean begin_edit(KilnBoard *board, const char *verb, KilnArtEdit *edit)
{
  g_autofree char *name = g_strconcat(verb, " ", kiln_widget_kinds[board->drag.widget->kind].name, NULL);
  return board->host.begin(board->host.data, name, edit);
}

/* With `fits`, the dragged sides go back to fitting the content. */
static void finish_resize(KilnBoard *board, gboolean fits)
{
  const KilnDrag *drag = &board->drag;
  const KilnWidget *widget = drag->widget;
  KilnArtEdit edit;
  if (!begin_edit(board, _("Resize"), &edit))
    return;
  for (int axis = 0; axis < 2; axis++) {
    KilnNumberText length = kiln_number_format(kiln_widget_get_number(widget, KILN_GUI_WIDTH + axis));
    if ((axis == 0 ? drag->grip.across : drag->grip.down) != 0)
      kiln_page_edit_set(edit, widget->node, KILN_GUI_WIDTH + axis, fits ? NULL : length.text);
  }
  for (KilnGuiAttribute attribute = KILN_GUI_GROW; attribute <= KILN_GUI_MIN_HEIGHT; attribute++)
    if (overrules(drag, attribute))
      kiln_page_edit_set(edit, widget->node, attribute, NULL);
  if (kiln_layout_is_anchored(widget) && !fits)
    kiln_placement_write(
        edit, widget->node, kiln_widget_get(widget, KILN_GUI_ANCHOR),
        (double[]){kiln_widget_get_number(widget, KILN_GUI_X), kiln_widget_get_number(widget, KILN_GUI_Y)});
  board->host.end(board->host.data);
}

/* An anchor that was the nearest one follows the widget. Any other was chosen, and stays. */
static void write_place(const KilnDrag *drag, KilnArtEdit edit, KilnNode node)
{
  const KilnWidget *widget = drag->widget;
  KilnArea room = kiln_widget_get_inside(drag->target);
  int anchor = kiln_widget_get(widget, KILN_GUI_ANCHOR);
  gboolean was_anchored_here = drag->target == widget->parent;
  if (!was_anchored_here || anchor == kiln_placement_choose_anchor(drag->before, room))
    anchor = kiln_placement_choose_anchor(drag->box, room);
  double offset[2];
  kiln_placement_find_offset(widget, anchor, drag->box, room, offset);
  kiln_placement_write(edit, node, anchor, offset);
}

static KilnNode finish_move(KilnBoard *board)
{
  const KilnDrag *drag = &board->drag;
  KilnNode node = drag->widget->node;
  KilnArtEdit edit;
  if (drag->target == NULL || !begin_edit(board, drag->source != NULL ? _("Add") : _("Move"), &edit))
    return 0;
  KilnSpot spot = {drag->target->node, drag->next != NULL ? drag->next->node : 0};
  gboolean is_anchored = stays_anchored(drag), changes_parent = drag->target != drag->widget->parent;
  if (drag->source != NULL)
    node = kiln_page_edit_insert(edit, spot, drag->source);
  else if (changes_parent || !is_anchored)
    node = kiln_page_edit_move(edit, node, spot);

  if (changes_parent)
    kiln_page_edit_set(edit, node, KILN_GUI_FLOATING, NULL);
  if (is_anchored)
    write_place(drag, edit, node);
  for (KilnGuiAttribute attribute = KILN_GUI_ANCHOR;
       !is_anchored && changes_parent && attribute <= KILN_GUI_Y; attribute++)
    kiln_page_edit_set(edit, node, attribute, NULL);
  board->host.end(board->host.data);
  return node;
}

static void press(KilnBoard *board, const KilnPointerEvent *event)
{
  vec2s point = {{event->x, event->y}};
  KilnGrip grip = kiln_board_find_grip(board, point);
  gboolean has_grip = grip.across != 0 || grip.down != 0;
  if (!has_grip)
    kiln_board_select(board, kiln_board_pick(board, point));
  KilnWidget *widget = find_movable(board);
  if (widget == NULL)
    return;
  board->drag = (KilnDrag){KILN_DRAG_PENDING,
                           widget,
                           NULL,
                           grip,
                           point,
                           widget->box,
                           widget->box,
                           kiln_widget_get_inside(widget->parent),
                           .guides = {{NAN, NAN}}};
  if (has_grip && event->is_double) {
    finish_resize(board, TRUE);
    kiln_board_reload(board);
  }
}

static void move(KilnBoard *board, const KilnPointerEvent *event)
{
  KilnDrag *drag = &board->drag;
  vec2s point = {{event->x, event->y}};
  if (drag->kind == KILN_DRAG_PENDING &&
      glms_vec2_distance(point, drag->start) > STEADY_DISTANCE * board->easel->pixel_ratio)
    drag->kind = drag->grip.across != 0 || drag->grip.down != 0 ? KILN_DRAG_RESIZE : KILN_DRAG_MOVE;
  drag->guides = (vec2s){{NAN, NAN}};
  board->hovered = drag->kind == KILN_DRAG_NONE ? kiln_board_pick(board, point) : 0;
  if (drag->kind == KILN_DRAG_MOVE)
    continue_move(board, event);
  else if (drag->kind == KILN_DRAG_RESIZE)
    continue_resize(board, event);
}

void kiln_board_point(KilnBoard *board, const KilnPointerEvent *event)
{
  if (board->easel->page == NULL)
    return;
  if (event->action == KILN_POINTER_PRESS) {
    press(board, event);
    return;
  }
  move(board, event);
  if (event->action != KILN_POINTER_RELEASE || board->drag.kind == KILN_DRAG_NONE)
    return;
  KilnNode moved = board->drag.kind == KILN_DRAG_MOVE ? finish_move(board) : 0;
  if (board->drag.kind == KILN_DRAG_RESIZE)
    finish_resize(board, FALSE);
  kiln_board_select(board, moved != 0 ? moved : kiln_board_get_selection(board));
}

gboolean kiln_board_bring(KilnBoard *board, const char *source)
{
  kiln_board_cancel(board);
  KilnPage *page = board->easel->page;
  if (page == NULL)
    return FALSE;
  g_autofree char *text =
      g_strdup_printf("<Page units='1 %s'>%s</Page>", kiln_number_format(page->units.height).text, source);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(KilnXml) xml = kiln_xml_parse(board->document->path, bytes, NULL);
  g_autoptr(KilnPage) sample = xml != NULL ? kiln_page_new(page->kit, xml, NULL) : NULL;
  if (sample == NULL || sample->root->children->len != 1)
    return FALSE;

  /* It lies outside the page's tree, in a holder of its own. */
  KilnWidget *widget = kiln_widget_append_copy(kiln_widget_new(page, KILN_WIDGET_GROUP, page->root->origin),
                                               sample->root->children->pdata[0]);
  kiln_board_make_room(widget);
  float width = kiln_layout_measure_width(widget), height = kiln_layout_measure_height(widget, width);
  KilnArea box = {page->frame.box.x, page->frame.box.y, width, height};
  board->drag = (KilnDrag){KILN_DRAG_MOVE,
                           widget,
                           g_strdup(source),
                           .start = {{box.x + width / 2, box.y + height / 2}},
                           box,
                           box,
                           .guides = {{NAN, NAN}}};
  return TRUE;
}
