#include "editor/gui/placement.h"

#include "shared/base/number.h"

#define USUAL_MARGIN 16 /* Standard units from the edges of a container that has no padding. */

double kiln_page_get_grain(const KilnPage *page)
{
  return pow(10, floor(log10(page->units.height / 200.0)));
}

double kiln_page_to_units(const KilnPage *page, float pixels)
{
  double grain = kiln_page_get_grain(page);
  return round(pixels / page->frame.scale / grain) * grain + 0.0;
}

gboolean kiln_widget_anchors_children(const KilnWidget *container)
{
  return kiln_widget_get(container, KILN_GUI_LAYOUT) == KILN_LAYOUT_FREE;
}

/* By which gap is smallest: that before it, that after it, or its distance from the middle. */
static int choose_side(float before, float after)
{
  float off_centre = fabsf(before - after) / 2;
  if (off_centre < fminf(before, after) / 2)
    return KILN_LINE_CENTRE;
  return before <= after ? KILN_LINE_START : KILN_LINE_END;
}

int kiln_placement_choose_anchor(KilnArea box, KilnArea room)
{
  return choose_side(box.x - room.x, room.x + room.width - box.x - box.width) +
         3 * choose_side(box.y - room.y, room.y + room.height - box.y - box.height);
}

void kiln_placement_find_offset(const KilnWidget *widget, int anchor, KilnArea box, KilnArea room,
                                double offset[2])
{
  int column = anchor % 3, row = anchor / 3;
  room = kiln_area_inset(room, kiln_widget_get_insets(widget, KILN_GUI_MARGIN));
  offset[0] = kiln_page_to_units(widget->page, box.x - room.x - (room.width - box.width) * (float)column / 2);
  offset[1] = kiln_page_to_units(widget->page, box.y - room.y - (room.height - box.height) * (float)row / 2);
}

void kiln_placement_write(KilnArtEdit edit, KilnNode node, int anchor, const double offset[2])
{
  gboolean has_style = kiln_xml_attribute(edit.document->xml, node, "style") != NULL;
  kiln_page_edit_set(edit, node, KILN_GUI_ANCHOR,
                     anchor != 0 || has_style ? kiln_gui_attributes[KILN_GUI_ANCHOR].words[anchor] : NULL);
  for (int axis = 0; axis < 2; axis++) {
    KilnNumberText number = kiln_number_format(offset[axis]);
    kiln_page_edit_set(edit, node, KILN_GUI_X + axis, offset[axis] != 0 || has_style ? number.text : NULL);
  }
}

typedef struct {
  int axis;
  const float *edges;
  int n_edges;
  float reach;
  KilnSnap best;
} Search;

static void try_area(Search *search, KilnArea area)
{
  float start = search->axis == 0 ? area.x : area.y, length = search->axis == 0 ? area.width : area.height;
  const float lines[] = {start + length / 2, start, start + length};
  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++)
    for (int n = 0; n < search->n_edges; n++) {
      float shift = lines[i] - search->edges[n];
      if (fabsf(shift) < search->reach - 0.01f) {
        search->reach = fabsf(shift);
        search->best = (KilnSnap){shift, lines[i]};
      }
    }
}

KilnSnap kiln_placement_snap(const KilnWidget *container, const KilnWidget *dragged, int axis,
                             const float *edges, int n_edges, float reach)
{
  Search search = {axis, edges, n_edges, reach, {0, NAN}};
  try_area(&search, kiln_widget_get_inside(container));
  if (kiln_widget_get_number(container, KILN_GUI_PADDING) == 0)
    try_area(&search,
             kiln_area_grow(container->box,
                            -USUAL_MARGIN * kiln_page_get_scale(container->page, KILN_STANDARD_HEIGHT)));
  KILN_WIDGET_FOREACH (sibling, container)
    if (sibling != dragged && kiln_widget_is_present(sibling))
      try_area(&search, sibling->box);
  return search.best;
}
