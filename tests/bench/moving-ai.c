#include "tests/bench/moving-ai.h"

#include "shared/base/number.h"

#include <stdio.h>

enum {
  HEADER_LINES = 4,
  QUERY_NUMBERS = 7, /* After the bucket and the map's name: size, start, goal and length. */
};

/* Without their line ends, or space before those. */
static GPtrArray *read_lines(const char *path, GError **error)
{
  FILE *file = fopen(path, "rb");
  if (file == NULL) {
    kiln_fail_errno(error, path, "Cannot open");
    return NULL;
  }

  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
  char *line = NULL;
  size_t capacity = 0;
  while (getline(&line, &capacity, file) >= 0) {
    /* A lone carriage return ends a line too. */
    g_auto(GStrv) pieces = g_strsplit(g_strchomp(line), "\r", -1);
    for (guint i = 0; i < MAX(g_strv_length(pieces), 1); i++)
      g_ptr_array_add(lines, g_strchomp(g_strdup(pieces[i] != NULL ? pieces[i] : "")));
  }
  gboolean is_read = !ferror(file) || kiln_fail_errno(error, path, "Cannot read");
  free(line);
  fclose(file);
  return is_read ? g_steal_pointer(&lines) : NULL;
}

/* Lines count from 1, and are empty beyond the end. */
static const char *get_line(const GPtrArray *lines, int number)
{
  return number <= (int)lines->len ? lines->pdata[number - 1] : "";
}

static const char *skip_field(const char *text)
{
  text += strspn(text, " \t");
  text += strcspn(text, " \t");
  return text + strspn(text, " \t");
}

static gboolean is_whole_below(double number, int limit)
{
  return number >= 0 && number < limit && number == floor(number);
}

static gboolean read_side(const char *path, const GPtrArray *lines, int number, const char *name, int *side,
                          GError **error)
{
  const char *line = get_line(lines, number);
  double value;
  if (!g_str_has_prefix(line, name) || !kiln_number_parse(skip_field(line), &value) ||
      !is_whole_below(value - 1, KILN_NAV_MAX_CELLS))
    return kiln_fail(error, path, number, "Expected “%s” and a number from 1 to %d", name,
                     KILN_NAV_MAX_CELLS);
  *side = (int)value;
  return TRUE;
}

static gboolean read_map(BenchMap *map, const char *path, const GPtrArray *lines, GError **error)
{
  if (!g_str_has_prefix(get_line(lines, 1), "type") || !g_str_equal(skip_field(get_line(lines, 1)), "octile"))
    return kiln_fail(error, path, 1, "Expected “type octile”");
  if (!read_side(path, lines, 2, "height", &map->depth, error) ||
      !read_side(path, lines, 3, "width", &map->width, error))
    return FALSE;
  if (!g_str_equal(get_line(lines, HEADER_LINES), "map"))
    return kiln_fail(error, path, HEADER_LINES, "Expected “map”");

  map->is_open = g_new(guint8, (gsize)map->width * map->depth);
  for (int z = 0; z < map->depth; z++) {
    const char *row = get_line(lines, HEADER_LINES + z + 1);
    if (strlen(row) != (gsize)map->width)
      return kiln_fail(error, path, HEADER_LINES + z + 1, "Expected a row of %d cells", map->width);
    for (int x = 0; x < map->width; x++)
      map->is_open[z * map->width + x] = strchr(".GS", row[x]) != NULL;
  }

  for (int number = HEADER_LINES + map->depth + 1; number <= (int)lines->len; number++)
    if (*get_line(lines, number) != '\0')
      return kiln_fail(error, path, number, "Expected only %d rows", map->depth);
  return TRUE;
}

BenchMap *bench_map_load(const char *path, GError **error)
{
  g_autoptr(GPtrArray) lines = read_lines(path, error);
  g_autoptr(BenchMap) map = g_new0(BenchMap, 1);
  return lines != NULL && read_map(map, path, lines, error) ? g_steal_pointer(&map) : NULL;
}

void bench_map_free(BenchMap *map)
{
  g_free(map->is_open);
  g_free(map);
}

static gboolean read_queries(GArray *queries, const char *path, const GPtrArray *lines, const BenchMap *map,
                             GError **error)
{
  if (!g_str_has_prefix(get_line(lines, 1), "version"))
    return kiln_fail(error, path, 1, "Expected “version”");

  for (int number = 2; number <= (int)lines->len; number++) {
    const char *line = get_line(lines, number);
    double values[QUERY_NUMBERS];
    if (*line == '\0')
      continue;
    if (!kiln_numbers_parse(skip_field(skip_field(line)), ' ', values, QUERY_NUMBERS))
      return kiln_fail(error, path, number, "Expected a bucket, a map and %d numbers", QUERY_NUMBERS);
    if (values[0] != map->width || values[1] != map->depth)
      return kiln_fail(error, path, number, "The query is not for a map of %d by %d", map->width, map->depth);
    if (!is_whole_below(values[2], map->width) || !is_whole_below(values[3], map->depth) ||
        !is_whole_below(values[4], map->width) || !is_whole_below(values[5], map->depth))
      return kiln_fail(error, path, number, "The start and the goal must be cells of the map");

    BenchQuery query = {{(int)values[2], (int)values[3]}, {(int)values[4], (int)values[5]}};
    g_array_append_val(queries, query);
  }
  return TRUE;
}

GArray *bench_queries_load(const char *path, const BenchMap *map, GError **error)
{
  g_autoptr(GPtrArray) lines = read_lines(path, error);
  g_autoptr(GArray) queries = g_array_new(FALSE, FALSE, sizeof(BenchQuery));
  return lines != NULL && read_queries(queries, path, lines, map, error) ? g_steal_pointer(&queries) : NULL;
}
