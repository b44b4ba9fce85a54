/* Adds what is still in a cell to the frame. */
#include "runtime/render/gather.h"

/* A cell this many of its own radii away is taken whole, at one level of detail. */
#define FAR_CELL_RADII 4.0f

/* In a forest, testing each piece soon costs the processor more than drawing a few too many costs a GPU. */
#define DENSE_CELL_PIECES 400
#define FAR_DENSE_CELL_RADII 1.6f

static void add_pieces(const Gatherer *gatherer, const Visit *visit)
{
  KilnScene *scene = gatherer->scene;
  const KilnCell *cell = visit->cell;
  gboolean has_fog = scene->fog.cells != NULL;
  for (guint i = 0; i < cell->pieces->len; i++) {
    const KilnPiece *piece = &g_array_index(cell->pieces, KilnPiece, i);
    float distance = kiln_view_get_distance(&gatherer->list->view, piece->centre);
    KilnPasses passes = drop_if_small(gatherer, piece->passes, piece->radius, distance);
    passes = find_passes(gatherer, visit, piece->centre, piece->radius, passes);
    if (passes != 0 && !(has_fog && kiln_scene_fog_hides(scene, &piece->instance->visual)))
      kiln_batcher_add(&scene->batcher, piece->bin, &piece->slot, 1, passes, distance,
                       distance * gatherer->tolerance / piece->scale);
  }
}

static void add_runs(const Gatherer *gatherer, const KilnCell *cell, KilnPasses passes, float nearest)
{
  kiln_cell_update_runs(gatherer->scene, (int)(cell - gatherer->scene->cells));
  for (guint i = 0; i < cell->runs->len; i++) {
    const KilnRun *run = &g_array_index(cell->runs, KilnRun, i);
    const KilnPiece *piece = &run->first_piece;
    KilnPasses own = drop_if_small(gatherer, piece->passes & passes, piece->radius, nearest);
    if (own != 0)
      kiln_batcher_add(&gatherer->scene->batcher, piece->bin,
                       &g_array_index(cell->run_slots, guint32, run->first), run->count, own,
                       kiln_view_get_distance(&gatherer->list->view, piece->centre),
                       nearest * gatherer->tolerance / piece->scale);
  }
}

/* A far cell that the edge of the view cuts is still worth culling piece by piece, unless it is very far. */
static void add_meshes(const Gatherer *gatherer, const Visit *visit)
{
  const KilnDrawList *list = gatherer->list;
  KilnBox bounds = visit->cell->still_bounds;
  if (visit->cell->pieces->len == 0)
    return;
  float radius = kiln_box_radius(bounds),
        distance = kiln_view_get_distance(&list->view, kiln_box_centre(bounds));
  gboolean is_held = kiln_frustum_holds_box(&list->passes[KILN_PASS_MAIN].frustum, bounds);
  Visit narrowed = {visit->cell, distance, kiln_draw_list_find_box_passes(list, bounds),
                    is_held ? KILN_IN_MAIN : 0};
  float far_radii = is_held ? FAR_CELL_RADII : 2 * FAR_CELL_RADII;
  if (distance > radius * (visit->cell->pieces->len > DENSE_CELL_PIECES ? FAR_DENSE_CELL_RADII : far_radii))
    add_runs(gatherer, visit->cell, narrowed.possible, distance - radius / 2);
  else if (narrowed.possible != 0)
    add_pieces(gatherer, &narrowed);
}

static void add_fixtures(const Gatherer *gatherer, const Visit *visit)
{
  KilnScene *scene = gatherer->scene;
  const KilnCell *cell = visit->cell;
  if (!shows_grain(gatherer, cell->coarsest_grain,
                   visit->distance -
                       kiln_box_radius(kiln_scene_get_ground_bounds(scene, (int)(cell - scene->cells))) -
                       cell->reach))
    return;
  for (guint i = 0; i < cell->fixtures->len; i++) {
    const KilnFixture *fixture = &g_array_index(cell->fixtures, KilnFixture, i);
    if (!shows_grain(gatherer, fixture->grain,
                     kiln_view_get_distance(&gatherer->list->view, glms_vec3(fixture->transform.col[3]))))
      continue;
    if (find_passes(gatherer, visit, glms_vec3(fixture->transform.col[3]), fixture->radius, KILN_IN_MAIN) !=
            0 &&
        !kiln_scene_fog_hides(scene, &fixture->instance->visual))
      add_attachment(gatherer, fixture->instance, fixture->part, &fixture->transform);
  }
}

void kiln_gather_still(const Gatherer *gatherer, const Visit *visit)
{
  add_meshes(gatherer, visit);
  add_fixtures(gatherer, visit);
}
