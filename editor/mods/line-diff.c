/* Myers's algorithm: for each number of edits, how far each diagonal of the edit graph can be followed. */
#include "editor/mods/line-diff.h"

enum {
  CONTEXT_LINES = 3,
  MAX_EDITS = 2000 /* Memory grows with its square. Past it, all between the first and last change is new. */
};

typedef struct {
  char **lines;
  int count;
  gboolean *is_changed;
} Side;

static Side side_init(const char *text)
{
  Side side = {g_strsplit(text, "\n", -1)};
  side.count = (int)g_strv_length(side.lines);
  if (side.count > 0 && *side.lines[side.count - 1] == '\0')
    side.count--;
  for (int i = 0; i < side.count; i++)
    if (g_str_has_suffix(side.lines[i], "\r"))
      side.lines[i][strlen(side.lines[i]) - 1] = '\0';
  side.is_changed = g_new0(gboolean, side.count + 1);
  return side;
}

static void side_clear(Side *side)
{
  g_strfreev(side->lines);
  g_free(side->is_changed);
}

/* `reach` is the row for one edit fewer, indexed by diagonal. */
static gboolean comes_by_adding(const int *reach, int diagonal, int edits)
{
  return diagonal == -edits || (diagonal != edits && reach[diagonal - 1] < reach[diagonal + 1]);
}

/* The row for that many edits has the diagonals from -edits to edits. */
static int *get_row(const GPtrArray *rows, int edits)
{
  return (int *)rows->pdata[edits] + edits;
}

static void trace_back(const GPtrArray *rows, Side old, Side new)
{
  int diagonal = old.count - new.count;
  for (int edits = (int)rows->len - 1; edits > 0; edits--) {
    const int *reach = get_row(rows, edits - 1);
    gboolean adds = comes_by_adding(reach, diagonal, edits);
    diagonal += adds ? 1 : -1;
    if (adds)
      new.is_changed[reach[diagonal] - diagonal] = TRUE;
    else
      old.is_changed[reach[diagonal]] = TRUE;
  }
}

static gboolean mark_fewest(Side old, Side new)
{
  g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
  for (int edits = 0; edits <= MAX_EDITS; edits++) {
    g_ptr_array_add(rows, g_new0(int, 2 * edits + 1));
    const int *reach = edits > 0 ? get_row(rows, edits - 1) : NULL;
    for (int diagonal = -edits; diagonal <= edits; diagonal += 2) {
      int x = 0;
      if (reach != NULL)
        x = comes_by_adding(reach, diagonal, edits) ? reach[diagonal + 1] : reach[diagonal - 1] + 1;
      while (x < old.count && x - diagonal < new.count &&g_str_equal(old.lines[x], new.lines[x - diagonal]))
        x++;
      get_row(rows, edits)[diagonal] = x;
      if (x == old.count && x - diagonal == new.count) {
        trace_back(rows, old, new);
        return TRUE;
      }
    }
  }
  return FALSE;
}

static void mark_changes(Side old, Side new)
{
  while (old.count > 0 && new.count > 0 && g_str_equal(*old.lines, *new.lines)) {
    old = (Side){old.lines + 1, old.count - 1, old.is_changed + 1};
    new = (Side){new.lines + 1, new.count - 1, new.is_changed + 1};
  }
  while (old.count > 0 && new.count > 0 && g_str_equal(old.lines[old.count - 1], new.lines[new.count - 1])) {
    old.count--;
    new.count--;
  }
  if (old.count > 0 && new.count > 0 && mark_fewest(old, new))
    return;
  for (int i = 0; i < old.count; i++)
    old.is_changed[i] = TRUE;
  for (int i = 0; i < new.count; i++)
    new.is_changed[i] = TRUE;
}

/* Their texts are lent by the sides. */
static GArray *interleave(Side old, Side new)
{
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(KilnDiffLine));
  for (int x = 0, y = 0; x < old.count || y < new.count;) {
    KilnDiffLine line = {KILN_LINE_KEPT, x + 1, y + 1, old.lines[x]};
    if (old.is_changed[x])
      line = (KilnDiffLine){KILN_LINE_REMOVED, x + 1, 0, old.lines[x]};
    else if (new.is_changed[y])
      line = (KilnDiffLine){KILN_LINE_ADDED, 0, y + 1, new.lines[y]};
    x += line.fate != KILN_LINE_ADDED;
    y += line.fate != KILN_LINE_REMOVED;
    g_array_append_val(lines, line);
  }
  return lines;
}

static gboolean is_near_change(const GArray *lines, guint index)
{
  for (guint i = index - MIN(index, CONTEXT_LINES); i < MIN(lines->len, index + CONTEXT_LINES + 1); i++)
    if (g_array_index(lines, KilnDiffLine, i).fate != KILN_LINE_KEPT)
      return TRUE;
  return FALSE;
}

static void line_clear(gpointer line)
{
  g_free(((KilnDiffLine *)line)->text);
}

GArray *kiln_diff_lines(const char *old_text, const char *new_text)
{
  Side old = side_init(old_text), new = side_init(new_text);
  mark_changes(old, new);
  g_autoptr(GArray) all = interleave(old, new);

  GArray *shown = g_array_new(FALSE, FALSE, sizeof(KilnDiffLine));
  g_array_set_clear_func(shown, line_clear);
  for (guint i = 0; i < all->len; i++) {
    if (!is_near_change(all, i))
      continue;
    KilnDiffLine gap = {KILN_LINE_GAP}, line = g_array_index(all, KilnDiffLine, i);
    if (shown->len > 0 && !is_near_change(all, i - 1))
      g_array_append_val(shown, gap);
    line.text = g_strdup(line.text);
    g_array_append_val(shown, line);
  }
  side_clear(&old);
  side_clear(&new);
  return shown;
}
