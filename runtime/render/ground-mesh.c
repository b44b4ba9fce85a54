#include "runtime/render/ground-mesh.h"

#include "runtime/render/table.h"

/* A run on its way into a merged mesh. */
typedef struct {
  KilnGroundRun run;
  const KilnGroundMesh *source;
} Piece;

void kiln_ground_mesh_empty(KilnGroundMesh *mesh)
{
  if (mesh->vertices == NULL) {
    mesh->vertices = g_array_new(FALSE, FALSE, sizeof(KilnVertex));
    mesh->indices = g_array_new(FALSE, FALSE, sizeof(guint32));
    mesh->runs = g_array_new(FALSE, FALSE, sizeof(KilnGroundRun));
  }
  g_array_set_size(mesh->vertices, 0);
  g_array_set_size(mesh->indices, 0);
  g_array_set_size(mesh->runs, 0);
  mesh->serial = kiln_serial_next();
}

void kiln_ground_mesh_clear(KilnGroundMesh *mesh)
{
  g_clear_pointer(&mesh->vertices, g_array_unref);
  g_clear_pointer(&mesh->indices, g_array_unref);
  g_clear_pointer(&mesh->runs, g_array_unref);
  mesh->serial = 0;
}

static void append_run(KilnGroundMesh *mesh, const KilnGroundMesh *part, const KilnGroundRun *run)
{
  guint start = mesh->indices->len, shift = mesh->vertices->len - run->first_vertex;
  g_array_set_size(mesh->indices, start + run->count);
  for (guint i = 0; i < run->count; i++)
    g_array_index(mesh->indices, guint32, start + i) =
        g_array_index(part->indices, guint32, run->first + i) + shift;
  if (run->n_vertices > 0)
    g_array_append_vals(mesh->vertices, &g_array_index(part->vertices, KilnVertex, run->first_vertex),
                        run->n_vertices);
}

KilnGroundRun kiln_ground_mesh_begin_run(const KilnGroundMesh *mesh, KilnGroundRun run)
{
  run.first = mesh->indices->len;
  run.first_vertex = mesh->vertices->len;
  return run;
}

void kiln_ground_mesh_end_run(KilnGroundMesh *mesh, KilnGroundRun run)
{
  run.count = mesh->indices->len - run.first;
  run.n_vertices = mesh->vertices->len - run.first_vertex;
  if (run.count > 0)
    g_array_append_val(mesh->runs, run);
}

static int compare_runs(const KilnGroundRun *a, const KilnGroundRun *b)
{
  if (a->kind != b->kind)
    return (int)a->kind - (int)b->kind;
  if (a->layer != b->layer)
    return a->layer - b->layer;
  return a->is_steep != b->is_steep ? a->is_steep - b->is_steep : a->mask_page - b->mask_page;
}

static int compare_pieces(gconstpointer a, gconstpointer b)
{
  return compare_runs(&((const Piece *)a)->run, &((const Piece *)b)->run);
}

void kiln_ground_mesh_merge(KilnGroundMesh *mesh, const GPtrArray *parts)
{
  kiln_ground_mesh_empty(mesh);
  g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
  for (guint i = 0; i < parts->len; i++) {
    const KilnGroundMesh *part = parts->pdata[i];
    for (guint n = 0; n < part->runs->len; n++) {
      Piece piece = {g_array_index(part->runs, KilnGroundRun, n), part};
      g_array_append_val(pieces, piece);
    }
  }
  g_array_sort(pieces, compare_pieces);
  const Piece *sorted = (const Piece *)pieces->data;
  for (guint first = 0, end = 0; first < pieces->len; first = end) {
    KilnGroundRun run = kiln_ground_mesh_begin_run(mesh, sorted[first].run);
    for (; end < pieces->len && compare_runs(&run, &sorted[end].run) == 0; end++)
      append_run(mesh, sorted[end].source, &sorted[end].run);
    kiln_ground_mesh_end_run(mesh, run);
  }
}
