#include "runtime/render/detail.h"

#include <meshoptimizer.h>

enum {
  FEWEST_INDICES = 3 * 48 /* A smaller mesh costs less than the draw call that another level would add. */
};

static void add_level(KilnDetail *detail, const KilnMesh *mesh, const guint32 *indices, gsize count,
                      float error)
{
  guint first = detail->indices->len;
  g_array_set_size(detail->indices, first + count);
  meshopt_optimizeVertexCache(&g_array_index(detail->indices, guint32, first), indices, count,
                              mesh->n_vertices);
  detail->levels[detail->n_levels].first = first;
  detail->levels[detail->n_levels].count = count;
  detail->levels[detail->n_levels++].error = error;
}

KilnDetail *kiln_detail_new(const KilnMesh *mesh)
{
  /* Shares of the mesh's size. The last gives up its seams, and is for when it spans a few pixels. */
  const float errors[KILN_MAX_DETAIL_LEVELS - 1] = {0.006f, 0.02f, 0.07f}, worthwhile = 0.75f;
  KilnDetail *detail = g_new0(KilnDetail, 1);
  detail->indices = g_array_new(FALSE, FALSE, sizeof(guint32));
  add_level(detail, mesh, mesh->indices, mesh->n_indices, 0);

  const float *positions = mesh->vertices[0].position.raw;
  float size = meshopt_simplifyScale(positions, mesh->n_vertices, sizeof(KilnVertex));
  g_autofree guint32 *simpler = g_new(guint32, mesh->n_indices);
  for (gsize i = 0; i < G_N_ELEMENTS(errors) && isfinite(size); i++) {
    guint previous = detail->levels[detail->n_levels - 1].count;
    if (previous < FEWEST_INDICES)
      break;
    gsize count = i + 1 < G_N_ELEMENTS(errors)
                      ? meshopt_simplify(simpler, mesh->indices, mesh->n_indices, positions, mesh->n_vertices,
                                         sizeof(KilnVertex), 0, errors[i], 0, NULL)
                      : meshopt_simplifySloppy(simpler, mesh->indices, mesh->n_indices, positions,
                                               mesh->n_vertices, sizeof(KilnVertex), 0, errors[i], NULL);
    if (count > 0 && (float)count < worthwhile * (float)previous)
      add_level(detail, mesh, simpler, count, errors[i] * size);
  }
  return detail;
}

void kiln_detail_free(KilnDetail *detail)
{
  if (detail == NULL)
    return;
  g_array_unref(detail->indices);
  g_free(detail);
}
