/* Sorts a cell's still pieces by look, so that a far cell is added to a frame in a few copies. */
#include "runtime/base/hash.h"
#include "runtime/render/scene-private.h"

/* Changes when the fog of war over the cell does. */
static guint64 sign_fog(const KilnScene *scene, int index)
{
  const KilnFog *fog = &scene->fog;
  if (fog->cells == NULL || scene->desc.terrain == NULL)
    return 0;
  KilnBox box = kiln_scene_get_ground_bounds(scene, index);
  int west = MIN((int)(box.min.x / fog->cell_size), fog->width - 1),
      east = MIN((int)(box.max.x / fog->cell_size), fog->width - 1);
  int south = MIN((int)(box.min.z / fog->cell_size), fog->depth - 1),
      north = MIN((int)(box.max.z / fog->cell_size), fog->depth - 1);

  KilnHash hash = {0};
  const char *sightings = g_bytes_get_data(fog->cells, NULL);
  kiln_hash_add_integer(&hash, (guint64)fog->player + 1);
  for (int row = south; row <= north; row++)
    kiln_hash_add_bytes(&hash, sightings + (gsize)row * fog->width + west, east - west + 1);
  return hash.value;
}

static int compare_pieces(gconstpointer first, gconstpointer second)
{
  const KilnPiece *a = first, *b = second;
  if (a->bin != b->bin)
    return (a->bin > b->bin) - (a->bin < b->bin);
  return (int)a->passes - (int)b->passes;
}

void kiln_cell_update_runs(KilnScene *scene, int index)
{
  KilnCell *cell = &scene->cells[index];
  guint64 fog_signature = sign_fog(scene, index);
  if (cell->has_runs && cell->fog_signature == fog_signature)
    return;
  cell->has_runs = TRUE;
  cell->fog_signature = fog_signature;
  g_array_set_size(cell->runs, 0);
  g_array_set_size(cell->run_slots, 0);

  g_autoptr(GArray) sorted = g_array_copy(cell->pieces);
  g_array_sort(sorted, compare_pieces);
  KilnRun *run = NULL;
  for (guint i = 0; i < sorted->len; i++) {
    const KilnPiece *piece = &g_array_index(sorted, KilnPiece, i);
    if (kiln_scene_fog_hides(scene, &piece->instance->visual))
      continue;

    /* What is translucent is sorted piece by piece. */
    if (run == NULL || compare_pieces(&run->first_piece, piece) != 0 || piece->bin->is_translucent) {
      g_array_append_val(cell->runs, ((KilnRun){*piece, cell->run_slots->len}));
      run = &g_array_index(cell->runs, KilnRun, cell->runs->len - 1);
    }
    g_array_append_val(cell->run_slots, piece->slot);
    run->count++;
    run->first_piece.radius = fmaxf(run->first_piece.radius, piece->radius);
    run->first_piece.scale = fmaxf(run->first_piece.scale, piece->scale);
  }
}
