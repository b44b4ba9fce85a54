/* bench-paths: the search that movers use, on a Moving AI map, timed beside plain A*. */
#include "runtime/nav/search.h"
#include "shared/base/number.h"
#include "tests/bench/a-star.h"

#include <stdio.h>
#include <time.h>

/* Of the processor, not of the clock. */
static double get_milliseconds(void)
{
  return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static KilnNavArea *build_area(const BenchMap *map)
{
  KilnNavLayout layout = kiln_nav_layout_make(map->width, map->depth, 1);
  KilnNavArea *area = kiln_nav_area_new(layout);
  for (int chunk = 0; chunk < layout.chunks_x * layout.chunks_z; chunk++) {
    int west = chunk % layout.chunks_x * KILN_NAV_CHUNK, south = chunk / layout.chunks_x * KILN_NAV_CHUNK;
    guint64 rows[KILN_NAV_CHUNK] = {0};
    for (int z = south; z < MIN(south + KILN_NAV_CHUNK, map->depth); z++)
      for (int x = west; x < MIN(west + KILN_NAV_CHUNK, map->width); x++)
        rows[z - south] |= (guint64)map->is_open[z * map->width + x] << (x - west);
    kiln_nav_area_set_chunk(area, chunk, rows);
  }
  kiln_nav_area_commit(area);
  return area;
}

static double *find_lengths(const KilnNavArea *area, const GArray *queries)
{
  g_autoptr(KilnFrontier) frontier = kiln_frontier_new();
  g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(KilnCell));
  double *lengths = g_new(double, queries->len);
  for (guint i = 0; i < queries->len; i++) {
    BenchQuery query = g_array_index(queries, BenchQuery, i);
    gboolean is_found = kiln_search_find(frontier, area, query.start, query.goal, corners);
    lengths[i] = is_found ? kiln_search_measure(corners) : -1;
  }
  return lengths;
}

static gboolean agrees_with_baseline(const BenchMap *map, const GArray *queries, const double *lengths)
{
  g_autoptr(AStar) baseline = a_star_new(map);
  for (guint i = 0; i < queries->len; i++) {
    double length = a_star_find(baseline, g_array_index(queries, BenchQuery, i));
    if (fabs(length - lengths[i]) > 1e-6) {
      g_printerr("Query %u: A* finds %.8f, but Kiln %.8f\n", i + 1, length, lengths[i]);
      return FALSE;
    }
  }
  return TRUE;
}

static int run(const BenchMap *map, const GArray *queries, gboolean has_baseline)
{
  double start = get_milliseconds();
  g_autoptr(KilnNavArea) area = build_area(map);
  double preprocessing = get_milliseconds() - start;
  g_autofree double *lengths = find_lengths(area, queries);
  double total = get_milliseconds() - start;

  for (guint i = 0; i < queries->len; i++) {
    if (lengths[i] < 0)
      puts("-1");
    else
      printf("%.8f\n", lengths[i]);
  }
  fflush(stdout);

  g_autoptr(GString) report = g_string_new(NULL);
  g_string_printf(report, "queries=%u preprocessing_ms=%.2f search_ms=%.2f", queries->len, preprocessing,
                  total - preprocessing);
  if (has_baseline) {
    start = get_milliseconds();
    if (!agrees_with_baseline(map, queries, lengths))
      return 1;
    double baseline = get_milliseconds() - start;
    g_string_append_printf(report, " a_star_ms=%.2f ratio=%.1f", baseline, baseline / MAX(total, 0.001));
  }
  g_printerr("%s\n", report->str);
  return 0;
}

int main(int argc, char **argv)
{
  kiln_locale_init();
  gboolean skips_baseline = FALSE;
  const GOptionEntry options[] = {
      {"no-baseline", 0, 0, G_OPTION_ARG_NONE, &skips_baseline, "Do not run A* for comparison"}, {NULL}};
  g_autoptr(GOptionContext) context = g_option_context_new("MAP SCEN");
  g_option_context_add_main_entries(context, options, NULL);
  if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 3) {
    g_printerr("Usage: bench-paths [--no-baseline] MAP SCEN\n");
    return 2;
  }

  g_autoptr(GError) error = NULL;
  g_autoptr(BenchMap) map = bench_map_load(argv[1], &error);
  g_autoptr(GArray) queries = map != NULL ? bench_queries_load(argv[2], map, &error) : NULL;
  if (queries == NULL) {
    g_printerr("%s\n", error->message);
    return 1;
  }
  return run(map, queries, !skips_baseline);
}
