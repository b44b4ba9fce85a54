/* Simpler forms of a mesh, for when it is far away. They share its vertices. */
#pragma once
#include "shared/formats/mesh.h"

enum {
  KILN_MAX_DETAIL_LEVELS = 4
};

typedef struct {
  int n_levels; /* The first is the whole mesh. */
  struct {
    guint first, count; /* In `indices`. */
    float error;        /* Metres by which it may differ from the whole. */
  } levels[KILN_MAX_DETAIL_LEVELS];
  GArray *indices; /* guint32, ordered for the GPU's vertex cache. */
} KilnDetail;

KilnDetail *kiln_detail_new(const KilnMesh *mesh);
void kiln_detail_free(KilnDetail *detail);
