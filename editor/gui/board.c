#include "editor/gui/board.h"

#include "editor/gui/placement.h"
#include "shared/xml/xml-edit.h"

enum {
  REMEMBERED_SELECTIONS = 64
};

#define EMPTY_WIDTH                                                                                          \
  120 /* Standard units that an empty container is shown with, so that it can be aimed at. */
#define EMPTY_HEIGHT 48
#define COPY_DISTANCE 16

KilnBoard *kiln_board_new(KilnProject *project, KilnDocument *document, KilnBoardHost host)
{
  KilnBoard *board = g_new(KilnBoard, 1);
  *board = (KilnBoard){kiln_easel_new(project), document, host, g_array_new(FALSE, FALSE, sizeof(KilnNode))};
  return board;
}

static void drop_drag(KilnBoard *board)
{
  if (board->drag.source != NULL)
    kiln_widget_remove(board->drag.widget->parent);
  g_free(board->drag.source);
  board->drag = (KilnDrag){0};
}

void kiln_board_free(KilnBoard *board)
{
  drop_drag(board);
  kiln_easel_free(board->easel);
  g_array_unref(board->selections);
  g_free(board);
}

KilnNode kiln_board_get_selection(const KilnBoard *board)
{
  const KilnXml *xml = board->document->xml;
  for (guint i = board->selections->len; i-- > 0;)
    if (kiln_node_exists(xml, g_array_index(board->selections, KilnNode, i)))
      return g_array_index(board->selections, KilnNode, i);
  return kiln_xml_root(xml);
}

static KilnWidget *find_within(KilnWidget *widget, KilnNode node)
{
  KILN_WIDGET_FOREACH (child, widget) {
    KilnWidget *found = find_within(child, node);
    if (found != NULL)
      return found;
  }
  return widget->node == node ? widget : NULL;
}

KilnWidget *kiln_board_find_widget(const KilnBoard *board, KilnNode node)
{
  return board->easel->page != NULL && node != 0 ? find_within(board->easel->page->root, node) : NULL;
}

static void set_parsed(KilnWidget *widget, KilnGuiAttribute attribute, const char *text)
{
  KilnGuiValue value;
  if (kiln_gui_value_parse(attribute, text, KILN_STANDARD_HEIGHT, &value, NULL))
    kiln_widget_set(widget, attribute, &value);
  kiln_gui_value_clear(&value);
}

/* A prototype is shown, alone in the middle, while something in it is selected. */
static void show_prototype(KilnBoard *board, KilnNode node)
{
  KilnPage *page = board->easel->page;
  const char *name = kiln_xml_attribute(board->document->xml, node, "name");
  const KilnWidget *prototype = name != NULL ? g_hash_table_lookup(page->prototypes, name) : NULL;
  KILN_WIDGET_FOREACH (child, page->root) {
    set_parsed(child, KILN_GUI_OPACITY, "0.15");
    set_parsed(child, KILN_GUI_POINTER, "pass");
  }
  KilnWidget *stand = kiln_widget_new(page, KILN_WIDGET_COLUMN, page->root->origin);
  stand->node = node;
  kiln_widget_append(page->root, stand);
  set_parsed(stand, KILN_GUI_FLOATING, "true");
  set_parsed(stand, KILN_GUI_ANCHOR, "centre");
  set_parsed(stand, KILN_GUI_PADDING, "24");
  set_parsed(stand, KILN_GUI_RADIUS, "10");
  set_parsed(stand, KILN_GUI_FILL, "#14181fe6");
  set_parsed(stand, KILN_GUI_MIN_WIDTH, "400");
  if (prototype != NULL && prototype->node == node)
    kiln_widget_append_copy(stand, kiln_widget_get_child(prototype, 0));
}

void kiln_board_make_room(KilnWidget *widget)
{
  KILN_WIDGET_FOREACH (child, widget)
    kiln_board_make_room(child);
  gboolean is_spacer = kiln_widget_get_number(widget, KILN_GUI_GROW) > 0;
  if (widget->kind > KILN_WIDGET_LIST || widget->children->len > 0 || widget->node == 0 || is_spacer)
    return;
  if (widget->values[KILN_GUI_WIDTH]->extent == KILN_EXTENT_AUTO &&
      kiln_widget_get_number(widget, KILN_GUI_MIN_WIDTH) == 0)
    set_parsed(widget, KILN_GUI_MIN_WIDTH, G_STRINGIFY(EMPTY_WIDTH));
  if (widget->values[KILN_GUI_HEIGHT]->extent == KILN_EXTENT_AUTO &&
      kiln_widget_get_number(widget, KILN_GUI_MIN_HEIGHT) == 0)
    set_parsed(widget, KILN_GUI_MIN_HEIGHT, G_STRINGIFY(EMPTY_HEIGHT));
}

/* What is hidden shows while it is selected. Siblings that lie in just the same place, as the sheets of a
 * notebook do, make way for it. */
static void unhide(KilnWidget *widget)
{
  kiln_widget_set_number(widget, KILN_GUI_VISIBLE, TRUE);
  kiln_page_settle(widget->page);
  if (widget->parent == NULL || !kiln_layout_is_anchored(widget))
    return;
  KILN_WIDGET_FOREACH (sibling, widget->parent)
    if (sibling != widget && sibling->box.x == widget->box.x && sibling->box.y == widget->box.y &&
        sibling->box.width == widget->box.width)
      kiln_widget_set_number(sibling, KILN_GUI_VISIBLE, FALSE);
}

static void unhide_all(KilnWidget *widget)
{
  kiln_widget_set_number(widget, KILN_GUI_VISIBLE, TRUE);
  KILN_WIDGET_FOREACH (child, widget)
    unhide_all(child);
}

void kiln_board_reload(KilnBoard *board)
{
  const KilnXml *xml = board->document->xml;
  drop_drag(board);
  board->hovered = 0;
  if (xml != NULL)
    kiln_xml_renumber_lines(board->document->xml);
  kiln_easel_show(board->easel, xml);
  KilnPage *page = board->easel->page;
  if (page == NULL)
    return;

  KilnNode selection = kiln_board_get_selection(board);
  for (KilnNode node = selection; node != 0; node = kiln_xml_parent(xml, node))
    if (kiln_node_get_kind(xml, node) == KILN_WIDGET_PROTOTYPE)
      show_prototype(board, node);
  kiln_board_make_room(page->root);
  if (board->shows_hidden)
    unhide_all(page->root);

  KilnWidget *selected = kiln_board_find_widget(board, selection);
  for (KilnWidget *widget = selected; widget != NULL; widget = widget->parent)
    if (!kiln_widget_get(widget, KILN_GUI_VISIBLE))
      unhide(widget);
  kiln_page_set_focus(page, NULL);
  page->revealed = selected != NULL && selected->kind != KILN_WIDGET_OPTION ? selected : NULL;
  kiln_easel_update(board->easel, 0);
}

void kiln_board_select(KilnBoard *board, KilnNode node)
{
  if (node != kiln_board_get_selection(board))
    g_array_append_val(board->selections, node);
  if (board->selections->len > REMEMBERED_SELECTIONS)
    g_array_remove_index(board->selections, 0);
  kiln_board_reload(board);
}

static gboolean has_look(const KilnWidget *widget)
{
  return widget->kind > KILN_WIDGET_LIST || widget->values[KILN_GUI_FILL]->numbers[3] > 0 ||
         kiln_widget_has_text(widget, KILN_GUI_PICTURE);
}

/* Bare containers are only reached where nothing else is, so that one which covers the page steals no click.
 */
static const KilnWidget *pick(const KilnWidget *widget, vec2s point, gboolean takes_bare)
{
  gboolean is_dimmed = kiln_widget_get(widget, KILN_GUI_POINTER) == KILN_POINTER_USE_PASS &&
                       kiln_widget_get_number(widget, KILN_GUI_OPACITY) < 0.2;
  if (!kiln_widget_is_present(widget) || is_dimmed)
    return NULL;
  gboolean is_inside = kiln_area_contains(kiln_widget_get_shown_box(widget), point.x, point.y);
  gboolean is_hit = is_inside && (takes_bare || widget->parent == NULL ||
                                  (has_look(widget) && widget->kind != KILN_WIDGET_INCLUDE));
  for (int pass = takes_bare; pass <= (is_hit || takes_bare); pass++)
    for (guint i = widget->children->len; i-- > 0;) {
      const KilnWidget *found = pick(widget->children->pdata[i], point, pass);
      if (found != NULL)
        return found;
    }
  return is_hit ? widget : NULL;
}

KilnNode kiln_board_pick(const KilnBoard *board, vec2s point)
{
  const KilnWidget *widget = board->easel->page != NULL ? pick(board->easel->page->root, point, FALSE) : NULL;
  while (widget != NULL && widget->node == 0)
    widget = widget->parent;
  return widget != NULL ? widget->node : kiln_xml_root(board->document->xml);
}

static gboolean begin(KilnBoard *board, const char *format, KilnNode node, KilnArtEdit *edit)
{
  g_auto(GStrv) halves = g_strsplit(format, "%s", 2);
  g_autofree char *name = g_strjoinv(kiln_xml_name(board->document->xml, node), halves);
  return board->host.begin(board->host.data, name, edit);
}

static void end(KilnBoard *board, KilnNode selection)
{
  kiln_board_select(board, selection);
  board->host.end(board->host.data);
}

gboolean kiln_board_add(KilnBoard *board, const char *source, KilnSpot spot)
{
  int kind = kiln_widget_source_get_kind(source);
  if (!kiln_page_accepts(board->document->xml, spot.parent, kind, 0))
    return FALSE;
  g_autofree char *name = g_strdup_printf(_("Add %s"), kiln_widget_kinds[kind].name);
  const KilnWidget *parent = kiln_board_find_widget(board, spot.parent);
  gboolean goes_in_middle = parent != NULL && kiln_widget_anchors_children(parent) &&
                            kiln_widget_kind_has(kind, KILN_GUI_ANCHOR) &&
                            strstr(source, " anchor=") == NULL && strstr(source, " x=") == NULL;
  KilnArtEdit edit;
  if (!board->host.begin(board->host.data, name, &edit))
    return FALSE;
  KilnNode node = kiln_page_edit_insert(edit, spot, source);
  if (node != 0 && goes_in_middle)
    kiln_page_edit_set(edit, node, KILN_GUI_ANCHOR, "centre");
  end(board, node != 0 ? node : spot.parent);
  return node != 0;
}

gboolean kiln_board_add_near_selection(KilnBoard *board, const char *source)
{
  return kiln_board_add(board, source,
                        kiln_page_find_spot(board->document->xml, kiln_board_get_selection(board),
                                            kiln_widget_source_get_kind(source)));
}

void kiln_board_move(KilnBoard *board, KilnNode node, KilnSpot spot)
{
  const KilnXml *xml = board->document->xml;
  gboolean changes_parent = spot.parent != kiln_xml_parent(xml, node);
  const KilnWidget *parent = kiln_board_find_widget(board, spot.parent);
  gboolean joins_line = changes_parent && parent != NULL && !kiln_widget_anchors_children(parent);
  KilnArtEdit edit;
  if (!kiln_page_accepts(xml, spot.parent, kiln_node_get_kind(xml, node), node) ||
      !begin(board, _("Move %s"), node, &edit))
    return;
  node = kiln_page_edit_move(edit, node, spot);
  for (KilnGuiAttribute attribute = KILN_GUI_ANCHOR; joins_line && attribute <= KILN_GUI_Y; attribute++)
    kiln_page_edit_set(edit, node, attribute, NULL);
  end(board, node);
}

static void write_shifted(KilnArtEdit edit, KilnNode node, const KilnWidget *widget, double right,
                          double down)
{
  const double offset[] = {
      kiln_page_to_units(widget->page, kiln_widget_get_length(widget, KILN_GUI_X)) + right,
      kiln_page_to_units(widget->page, kiln_widget_get_length(widget, KILN_GUI_Y)) + down};
  kiln_placement_write(edit, node, kiln_widget_get(widget, KILN_GUI_ANCHOR), offset);
}

/* The selected widget, if it has a place of its own. */
static const KilnWidget *find_anchored(const KilnBoard *board)
{
  KilnNode node = kiln_board_get_selection(board);
  const KilnWidget *widget = kiln_board_find_widget(board, node);
  int kind = kiln_node_get_kind(board->document->xml, node);
  return widget != NULL && kiln_widget_kind_has(kind, KILN_GUI_ANCHOR) && kiln_layout_is_anchored(widget)
             ? widget
             : NULL;
}

void kiln_board_duplicate(KilnBoard *board)
{
  const KilnXml *xml = board->document->xml;
  KilnNode node = kiln_board_get_selection(board);
  KilnSpot spot = {kiln_xml_parent(xml, node), kiln_xml_next(xml, node)};
  KilnArtEdit edit;
  if (!kiln_page_accepts(xml, spot.parent, kiln_node_get_kind(xml, node), 0) ||
      !begin(board, _("Duplicate %s"), node, &edit))
    return;
  const KilnWidget *anchored = find_anchored(board);
  g_autofree char *source = kiln_xml_dup_source(xml, node);
  KilnNode copy = kiln_page_edit_insert(edit, spot, source);
  if (anchored != NULL) {
    double distance = kiln_page_to_units(
        anchored->page, COPY_DISTANCE * kiln_page_get_scale(anchored->page, KILN_STANDARD_HEIGHT));
    int anchor = kiln_widget_get(anchored, KILN_GUI_ANCHOR);
    write_shifted(edit, copy, anchored, anchor % 3 == KILN_LINE_END ? -distance : distance,
                  anchor / 3 == KILN_LINE_END ? -distance : distance);
  }
  end(board, copy);
}

void kiln_board_delete(KilnBoard *board)
{
  const KilnXml *xml = board->document->xml;
  KilnNode node = kiln_board_get_selection(board), parent = kiln_xml_parent(xml, node);
  KilnArtEdit edit;
  if (parent == 0 || !begin(board, _("Delete %s"), node, &edit))
    return;

  /* Its heir goes just before it among the selections, so that undo selects it again. */
  KilnNode heir =
      kiln_xml_next(xml, node) != 0 ? kiln_xml_next(xml, node) : kiln_node_get_previous(xml, node);
  g_array_append_vals(board->selections, (KilnNode[]){heir != 0 ? heir : parent, node}, 2);
  kiln_transaction_remove(edit.transaction, edit.document, node);
  end(board, kiln_board_get_selection(board));
}

/* The wrapper takes over what the widget had of its parent: its place, and a size that is a share. */
static void hand_over_place(KilnArtEdit edit, KilnNode node, KilnNode wrapper)
{
  static const KilnGuiAttribute places[] = {KILN_GUI_ANCHOR, KILN_GUI_X, KILN_GUI_Y, KILN_GUI_FLOATING};
  static const KilnGuiAttribute sizes[] = {KILN_GUI_WIDTH, KILN_GUI_HEIGHT};
  const KilnXml *xml = edit.document->xml;
  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    kiln_page_edit_set(edit, wrapper, places[i],
                       kiln_xml_attribute(xml, node, kiln_gui_attributes[places[i]].name));
    kiln_page_edit_set(edit, node, places[i], NULL);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    const char *size = kiln_xml_attribute(xml, node, kiln_gui_attributes[sizes[i]].name);
    if (size == NULL || (!g_str_equal(size, "fill") && strchr(size, '%') == NULL))
      continue;
    kiln_page_edit_set(edit, wrapper, sizes[i], size);
    kiln_page_edit_set(edit, node, sizes[i], "fill");
  }
  kiln_page_edit_set(edit, wrapper, KILN_GUI_GROW, kiln_xml_attribute(xml, node, "grow"));
}

void kiln_board_wrap(KilnBoard *board, KilnWidgetKind kind)
{
  const KilnXml *xml = board->document->xml;
  KilnNode node = kiln_board_get_selection(board);
  int own_kind = kiln_node_get_kind(xml, node);
  g_autofree char *name = g_strdup_printf(_("Wrap in %s"), kiln_widget_kinds[kind].name);
  KilnArtEdit edit;
  if (own_kind < 0 || !kiln_widget_kind_accepts(kind, own_kind) ||
      !board->host.begin(board->host.data, name, &edit))
    return;
  g_autofree char *source = kiln_widget_dup_starter(kind, board->easel->page->units.height);
  KilnNode wrapper =
      kiln_page_edit_insert(edit, (KilnSpot){kiln_xml_parent(xml, node), kiln_xml_next(xml, node)}, source);
  hand_over_place(edit, node, wrapper);
  kiln_page_edit_move(edit, node, (KilnSpot){wrapper});
  end(board, wrapper);
}

void kiln_board_reorder(KilnBoard *board, int direction)
{
  const KilnXml *xml = board->document->xml;
  KilnNode node = kiln_board_get_selection(board);
  KilnNode neighbour = direction < 0 ? kiln_node_get_previous(xml, node) : kiln_xml_next(xml, node);
  if (neighbour != 0)
    kiln_board_move(
        board, node,
        (KilnSpot){kiln_xml_parent(xml, node), direction < 0 ? neighbour : kiln_xml_next(xml, neighbour)});
}

void kiln_board_nudge(KilnBoard *board, int right, int down)
{
  KilnNode node = kiln_board_get_selection(board);
  KilnArtEdit edit;
  if (find_anchored(board) == NULL)
    kiln_board_reorder(board, right + down < 0 ? -1 : 1);
  else if (begin(board, _("Move %s"), node, &edit)) {
    const KilnWidget *widget = find_anchored(board);
    double grain = kiln_page_get_grain(widget->page);
    write_shifted(edit, node, widget, right * grain, down * grain);
    end(board, node);
  }
}

void kiln_board_set_anchor(KilnBoard *board, int anchor, gboolean moves)
{
  KilnNode node = kiln_board_get_selection(board);
  KilnArtEdit edit;
  if (find_anchored(board) == NULL || !begin(board, _("Anchor %s"), node, &edit))
    return;
  const KilnWidget *widget = find_anchored(board);
  double offset[2] = {0};
  if (!moves)
    kiln_placement_find_offset(widget, anchor, widget->box, kiln_widget_get_inside(widget->parent), offset);
  kiln_placement_write(edit, node, anchor, offset);
  end(board, node);
}

void kiln_board_cancel(KilnBoard *board)
{
  if (board->drag.kind != KILN_DRAG_NONE)
    kiln_board_reload(board);
}
