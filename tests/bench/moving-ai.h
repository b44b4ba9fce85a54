/* The Moving AI benchmark files: a .map of cells, and a .scen of queries on it. */
#pragma once
#include "runtime/nav/area.h"

typedef struct {
  int width, depth;
  guint8 *is_open; /* Row by row, as in the file. */
} BenchMap;

typedef struct {
  KilnCell start, goal;
} BenchQuery;

BenchMap *bench_map_load(const char *path, GError **error);
void bench_map_free(BenchMap *map);

/* BenchQuery elements. The lengths in the file are not kept. */
GArray *bench_queries_load(const char *path, const BenchMap *map, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BenchMap, bench_map_free)
