/* The baseline: A* over every cell, with the octile heuristic and a binary heap. */
#pragma once
#include "tests/bench/moving-ai.h"

typedef struct AStar AStar;

AStar *a_star_new(const BenchMap *map);
void a_star_free(AStar *search);

/* The length of the shortest path, or -1. */
double a_star_find(AStar *search, BenchQuery query);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AStar, a_star_free)
