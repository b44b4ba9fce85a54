/* What the designer draws over a page. Lengths here are in the user's pixels, unless they come from a box. */
#include "editor/gui/board.h"

#include "editor/gui/placement.h"
#include "runtime/gui/behaviour.h"
#include "shared/base/number.h"

#define BLUE ((KilnColour){0.3f, 0.62f, 1, 1})
#define PINK ((KilnColour){1, 0.35f, 0.62f, 1})
#define GREEN ((KilnColour){0.3f, 0.85f, 0.55f, 1})
#define HANDLE_SIDE 7
#define TAG_TEXT_SIZE 11.5f

typedef struct {
  KilnBoard *board;
  KilnPainting *painting;
  float pixel;
} Pen;

static KilnColour fade(KilnColour colour, float alpha)
{
  colour.alpha = alpha;
  return colour;
}

static void outline(const Pen *pen, KilnArea box, KilnColour colour, float width)
{
  kiln_painting_add_rectangle(
      pen->painting, box,
      &(KilnRectangleLook){.outline_width = width * pen->pixel, .outline_colour = colour});
}

/* Above the box's left corner, or below its middle. */
static void tag(const Pen *pen, KilnArea box, const char *words, KilnColour colour, gboolean is_below)
{
  const KilnEasel *easel = pen->board->easel;
  g_autoptr(KilnText) text =
      kiln_text_new(easel->fonts, words, &(KilnTextFormat){.size = TAG_TEXT_SIZE * pen->pixel});
  vec2s size = kiln_text_get_size(text);
  KilnArea area = {box.x, 0, size.x + 10 * pen->pixel, size.y + 3 * pen->pixel};
  area.y = is_below ? box.y + box.height + 7 * pen->pixel : box.y - area.height - 3 * pen->pixel;
  area.x += is_below ? (box.width - area.width) / 2 : 0;
  area.x = glm_clamp(area.x, 0, easel->view.x - area.width);
  area.y = glm_clamp(area.y, 0, easel->view.y - area.height);
  kiln_painting_add_rectangle(pen->painting, area,
                              &(KilnRectangleLook){kiln_colour_mix(colour, (KilnColour){0, 0, 0, 1}, 0.3f),
                                                   .radius = 3 * pen->pixel});
  kiln_text_paint(text, pen->painting, area.x + 5 * pen->pixel, area.y + 1.5f * pen->pixel,
                  &(KilnTextInk){KILN_WHITE});
}

static void tag_name(const Pen *pen, const KilnWidget *widget, KilnColour colour)
{
  const KilnXml *xml = pen->board->document->xml;
  const char *id = kiln_xml_attribute(xml, widget->node, "id");
  g_autofree char *words = g_strjoin(" · ", kiln_xml_name(xml, widget->node), id, NULL);
  tag(pen, widget->box, words, colour, FALSE);
}

static gboolean is_blank(const KilnWidget *widget)
{
  static const KilnGuiAttribute contents[] = {KILN_GUI_PICTURE, KILN_GUI_TEXT, KILN_GUI_VIDEO, KILN_GUI_ACTOR,
                                              KILN_GUI_TEMPLATE};
  for (gsize i = 0; i < G_N_ELEMENTS(contents); i++)
    if (kiln_widget_has_text(widget, contents[i]))
      return FALSE;
  gboolean draws_itself = widget->kind >= KILN_WIDGET_BUTTON && widget->kind <= KILN_WIDGET_MINIMAP;
  return !draws_itself && widget->children->len == 0 && widget->values[KILN_GUI_FILL]->numbers[3] == 0;
}

/* A widget with nothing to show is a faint box with its id, such as a label that Lua will fill. */
static void mark_blanks(const Pen *pen, const KilnWidget *widget)
{
  if (!kiln_widget_is_present(widget) || widget->node == 0 ||
      kiln_widget_get_number(widget, KILN_GUI_OPACITY) < 0.2)
    return;
  KILN_WIDGET_FOREACH (child, widget)
    mark_blanks(pen, child);
  KilnArea box = kiln_widget_get_shown_box(widget);
  if (widget->parent == NULL || !is_blank(widget) || kiln_area_is_empty(box))
    return;
  kiln_painting_add_rectangle(pen->painting, box,
                              &(KilnRectangleLook){fade(KILN_WHITE, 0.05f), .outline_width = pen->pixel,
                                                   .outline_colour = fade(KILN_WHITE, 0.22f)});
  const char *words = kiln_widget_has_text(widget, KILN_GUI_ID) ? kiln_widget_get_text(widget, KILN_GUI_ID)
                                                                : kiln_widget_kinds[widget->kind].name;
  KilnTextFormat format = {.size = fminf(TAG_TEXT_SIZE * pen->pixel, 0.8f * box.height),
                           .is_italic = TRUE,
                           .width = box.width,
                           .max_lines = 1,
                           .align = KILN_TEXT_CENTRE};
  g_autoptr(KilnText) text = kiln_text_new(pen->board->easel->fonts, words, &format);
  if (!kiln_text_is_cut(text))
    kiln_text_paint(text, pen->painting, box.x, box.y + (box.height - kiln_text_get_size(text).y) / 2,
                    &(KilnTextInk){fade(KILN_WHITE, 0.5f)});
}

static vec2s get_point(KilnArea box, int anchor)
{
  int column = anchor % 3, row = anchor / 3;
  return (vec2s){{box.x + box.width * (float)column / 2, box.y + box.height * (float)row / 2}};
}

/* A line from the parent's point to the widget's own. */
static void mark_anchor(const Pen *pen, const KilnWidget *widget)
{
  int anchor = kiln_widget_get(widget, KILN_GUI_ANCHOR);
  vec2s fixed = get_point(kiln_widget_get_inside(widget->parent), anchor);
  kiln_painting_add_line(pen->painting, fixed, get_point(widget->box, anchor), pen->pixel, fade(GREEN, 0.7f));
  kiln_painting_add_circle(
      pen->painting, fixed, 5 * pen->pixel,
      &(KilnRectangleLook){fade(GREEN, 0.35f), .outline_width = 1.5f * pen->pixel, .outline_colour = GREEN});
}

static void mark_selection(const Pen *pen, const KilnWidget *widget)
{
  outline(pen, kiln_area_grow(widget->box, pen->pixel), BLUE, widget->parent != NULL ? 2 : 1);
  if (widget->parent == NULL || kiln_xml_is(pen->board->document->xml, widget->node, "Prototype"))
    return;
  if (widget->parent->parent != NULL)
    outline(pen, widget->parent->box, fade(BLUE, 0.35f), 1);
  if (kiln_layout_is_anchored(widget))
    mark_anchor(pen, widget);

  const int middle = 4;
  float side = HANDLE_SIDE * pen->pixel;
  for (int handle = 0; handle < 9; handle++) {
    vec2s point = get_point(widget->box, handle);
    gboolean is_crowded = (handle % 3 == 1 && widget->box.width < 4 * side) ||
                          (handle / 3 == 1 && widget->box.height < 4 * side);
    if (handle != middle && !is_crowded)
      kiln_painting_add_rectangle(pen->painting,
                                  (KilnArea){point.x - side / 2, point.y - side / 2, side, side},
                                  &(KilnRectangleLook){KILN_WHITE, .radius = pen->pixel,
                                                       .outline_width = pen->pixel, .outline_colour = BLUE});
  }
}

/* Where in a line or a grid it would go. */
static void mark_insertion(const Pen *pen, const KilnDrag *drag)
{
  const KilnWidget *last = NULL;
  KILN_WIDGET_FOREACH (child, drag->target)
    last = kiln_widget_is_present(child) && !kiln_layout_is_anchored(child) ? child : last;
  KilnArea box = drag->next != NULL ? drag->next->box
                 : last != NULL     ? last->box
                                    : kiln_widget_get_inside(drag->target);
  gboolean is_after = drag->next == NULL && last != NULL;
  float half_gap = last != NULL ? kiln_widget_get_length(drag->target, KILN_GUI_GAP) / 2 : 0;
  if (kiln_widget_get(drag->target, KILN_GUI_LAYOUT) == KILN_LAYOUT_COLUMN)
    box = (KilnArea){box.x, is_after ? box.y + box.height + half_gap : box.y - half_gap, box.width, 0};
  else
    box = (KilnArea){is_after ? box.x + box.width + half_gap : box.x - half_gap, box.y, 0, box.height};
  kiln_painting_add_rectangle(pen->painting, kiln_area_grow(box, 1.5f * pen->pixel),
                              &(KilnRectangleLook){GREEN, .radius = 1.5f * pen->pixel});
}

static gboolean goes_in_line(const KilnDrag *drag)
{
  return drag->target != NULL && !kiln_widget_anchors_children(drag->target) &&
         !(drag->target == drag->widget->parent && kiln_layout_is_anchored(drag->widget));
}

static void paint_ghost(const Pen *pen, const KilnDrag *drag)
{
  KilnArea home = drag->widget->box;
  kiln_layout_place(drag->widget, drag->box);
  kiln_painting_push_opacity(pen->painting, goes_in_line(drag) || drag->target == NULL ? 0.6f : 1);
  kiln_widget_paint(drag->widget, pen->painting);
  kiln_painting_pop_opacity(pen->painting);
  kiln_layout_place(drag->widget, home);
  outline(pen, kiln_area_grow(drag->box, pen->pixel), BLUE, 1);
  if (drag->target != NULL && drag->target->parent != NULL) {
    outline(pen, drag->target->box, GREEN, 1);
    tag_name(pen, drag->target, GREEN);
  }
  if (goes_in_line(drag))
    mark_insertion(pen, drag);
}

static void mark_drag(const Pen *pen, const KilnDrag *drag)
{
  const KilnPage *page = drag->widget->page;
  KilnArea screen = page->frame.box;
  if (!isnan(drag->guides.x))
    kiln_painting_fill(pen->painting,
                       (KilnArea){drag->guides.x - pen->pixel / 2, screen.y, pen->pixel, screen.height},
                       PINK);
  if (!isnan(drag->guides.y))
    kiln_painting_fill(pen->painting,
                       (KilnArea){screen.x, drag->guides.y - pen->pixel / 2, screen.width, pen->pixel}, PINK);
  if (drag->kind == KILN_DRAG_MOVE && (drag->target == NULL || goes_in_line(drag)))
    return;

  gboolean is_size = drag->kind == KILN_DRAG_RESIZE;
  KilnArea box = is_size ? drag->widget->box : drag->box,
           room = is_size ? box : kiln_widget_get_inside(drag->target);
  g_autofree char *words = g_strjoin(
      is_size ? " × " : ", ",
      kiln_number_format(kiln_page_to_units(page, is_size ? box.width : box.x - room.x)).text,
      kiln_number_format(kiln_page_to_units(page, is_size ? box.height : box.y - room.y)).text, NULL);
  tag(pen, box, words, BLUE, TRUE);
}

/* What is being moved is faint where it was. */
static void paint_page(KilnBoard *board, KilnPainting *painting)
{
  KilnWidget *moved = board->drag.kind == KILN_DRAG_MOVE ? board->drag.widget : NULL;
  double opacity = moved != NULL ? kiln_widget_get_number(moved, KILN_GUI_OPACITY) : 1;
  if (moved != NULL)
    kiln_widget_set_number(moved, KILN_GUI_OPACITY, 0.2 * opacity);
  kiln_easel_paint(board->easel, painting);
  if (moved != NULL)
    kiln_widget_set_number(moved, KILN_GUI_OPACITY, opacity);
}

void kiln_board_paint(KilnBoard *board, KilnPainting *painting)
{
  paint_page(board, painting);
  if (board->easel->page == NULL || board->document->xml == NULL)
    return;
  const Pen pen = {board, painting, board->easel->pixel_ratio};
  const KilnDrag *drag = &board->drag;
  const KilnWidget *selected = kiln_board_find_widget(board, kiln_board_get_selection(board));
  const KilnWidget *hovered = kiln_board_find_widget(board, board->hovered);
  mark_blanks(&pen, board->easel->page->root);
  if (hovered != NULL && hovered != selected && hovered->parent != NULL) {
    outline(&pen, kiln_area_grow(hovered->box, pen.pixel), BLUE, 1);
    tag_name(&pen, hovered, BLUE);
  }
  if (drag->kind == KILN_DRAG_MOVE)
    paint_ghost(&pen, drag);
  else if (selected != NULL)
    mark_selection(&pen, selected->kind == KILN_WIDGET_OPTION ? selected->parent : selected);
  if (drag->kind > KILN_DRAG_PENDING)
    mark_drag(&pen, drag);
}
