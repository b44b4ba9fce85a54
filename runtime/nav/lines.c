/* Whether points and straight lines are open. */
#include "runtime/nav/area.h"

/* Cells. A line that passes this near a corner touches it, however the arithmetic rounds. */
#define GRAZE 1e-6

/* In cells: `along` the lines of a KilnNavLines, and `across` them. */
typedef struct {
  double along, across;
} Place;

typedef struct {
  Place start, end; /* `start.across` is the lower. */
  double slope;     /* Along for each line across. */
  int low, high;    /* The positions of its end cells. */
} Segment;

gboolean kiln_nav_area_is_open(const KilnNavArea *area, KilnPoint point)
{
  KilnPoint cells = kiln_point_scale(point, area->cells_per_metre);
  return cells.x >= 0 && cells.z >= 0 && cells.x < area->layout.width && cells.z < area->layout.depth &&
         kiln_nav_area_is_cell_open(area, (int)cells.x, (int)cells.z);
}

static inline double find_crossing(const Segment *segment, int line)
{
  return segment->start.along + (line - segment->start.across) * segment->slope;
}

/* Staying between the end cells lets a mover that stands on the very edge of a closed cell walk away. */
static inline gboolean is_span_open(const Segment *segment, const guint64 *line, double entry, double exit)
{
  int first = (int)(MIN(entry, exit) - GRAZE), last = (int)(MAX(entry, exit) + GRAZE);
  return kiln_bits_are_set(line, MAX(first, segment->low), MIN(last, segment->high));
}

/* Neighbouring lines both test the place where the segment crosses between them, so that it cannot slip
 * through a corner. */
static gboolean are_lines_open(const KilnNavLines *lines, const Segment *segment, int first, int last,
                               double entry, double exit)
{
  for (int line = first; line <= last; line++) {
    double crossing = line < last ? find_crossing(segment, line + 1) : exit;
    if (!is_span_open(segment, kiln_bit_grid_line(&lines->open, line), entry, crossing))
      return FALSE;
    entry = crossing;
  }
  return TRUE;
}

static gboolean is_segment_open(const KilnNavLines *lines, Place a, Place b)
{
  Segment segment = {.start = a.across < b.across ? a : b,
                     .end = a.across < b.across ? b : a,
                     .low = (int)MIN(a.along, b.along),
                     .high = (int)MAX(a.along, b.along)};
  int first = (int)segment.start.across, last = (int)segment.end.across;
  if (first == last)
    return kiln_bits_are_set(kiln_bit_grid_line(&lines->open, first), segment.low, segment.high);
  segment.slope = (segment.end.along - segment.start.along) / (segment.end.across - segment.start.across);

  double entry = segment.start.along;
  for (int band = first / KILN_NAV_BAND; first <= last; band++) {
    int next = (band + 1) * KILN_NAV_BAND;
    double exit = next <= last ? find_crossing(&segment, next) : segment.end.along;
    if (!is_span_open(&segment, kiln_bit_grid_line(&lines->open_bands, band), entry, exit) &&
        !are_lines_open(lines, &segment, first, MIN(next - 1, last), entry, exit))
      return FALSE;
    entry = exit;
    first = next;
  }
  return TRUE;
}

gboolean kiln_nav_area_is_line_open(const KilnNavArea *area, KilnPoint from, KilnPoint to)
{
  if (!kiln_nav_area_is_open(area, from) || !kiln_nav_area_is_open(area, to))
    return FALSE;

  KilnPoint a = kiln_point_scale(from, area->cells_per_metre),
            b = kiln_point_scale(to, area->cells_per_metre);
  if (fabs(b.x - a.x) >= fabs(b.z - a.z))
    return is_segment_open(&area->rows, (Place){a.x, a.z}, (Place){b.x, b.z});
  return is_segment_open(&area->columns, (Place){a.z, a.x}, (Place){b.z, b.x});
}
