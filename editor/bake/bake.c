#include "editor/bake/bake-private.h"

#include "shared/terrain/surface.h"

/* How far away things hide the sky. The size of a tile tells the scale of a map's art. */
#define REACH_IN_TILES 3.5f
#define LEAST_REACH 8.0f
#define GREATEST_REACH 16.0f

/* Of the time that a bake takes, roughly. */
#define GROUND_SHARE 0.5

enum {
  TEXELS_PER_TILE = 4
};

typedef struct {
  const KilnBaker *baker;
  guint count;
  KilnJobPiece piece;
  gpointer data;
} Stage;

static gboolean is_cancelled(const KilnBakeDesc *desc)
{
  return desc->is_cancelled != NULL && g_atomic_int_get(desc->is_cancelled);
}

static void run_piece(guint index, guint worker, gpointer data)
{
  const Stage *stage = data;
  const KilnBaker *baker = stage->baker;
  if (is_cancelled(baker->desc))
    return;
  stage->piece(index, worker, stage->data);

  /* Pieces are taken in order, and worker 0 is the caller's thread. */
  KilnProgress progress = baker->desc->progress;
  double span = baker->progress_to - baker->progress_from;
  if (worker == 0 && progress.report != NULL)
    progress.report(baker->progress_from + span * index / stage->count, progress.data);
}

void kiln_baker_run(const KilnBaker *baker, guint count, KilnJobPiece piece, gpointer data)
{
  kiln_jobs_run(baker->jobs, count, 1, run_piece, &(Stage){baker, count, piece, data});
}

static KilnBakedLight *new_blank(const KilnScenery *scenery)
{
  const KilnTerrainShape *shape = &scenery->terrain->shape;
  double per_tile =
      MIN(TEXELS_PER_TILE, (double)KILN_MAX_BAKED_GROUND_SIDE / MAX(shape->tiles_x, shape->tiles_z));
  KilnBakedLight *baked = kiln_baked_light_new(MAX((int)(shape->tiles_x * per_tile), 1),
                                               MAX((int)(shape->tiles_z * per_tile), 1));
  baked->extent =
      (vec2s){{(float)shape->tiles_x * shape->tile_size, (float)shape->tiles_z * shape->tile_size}};
  baked->fingerprint = kiln_scenery_get_fingerprint(scenery);
  return baked;
}

GBytes *kiln_bake(const KilnBakeDesc *desc, GError **error)
{
  if (!kiln_path_is_map(desc->map_path)) {
    kiln_fail(error, desc->map_path, 0, _("only a map can be baked, such as maps/NAME.xml"));
    return NULL;
  }

  /* An earlier bake is about to be replaced, so its flaws do not matter. */
  g_autoptr(KilnVfs) unbaked = kiln_vfs_snapshot(desc->vfs);
  kiln_vfs_set_draft(unbaked, kiln_baked_light_get_path(desc->map_path), NULL);
  g_autoptr(KilnScenery) scenery = kiln_scenery_load(unbaked, desc->map_path, desc->problems, error);
  if (scenery == NULL)
    return NULL;

  float reach = glm_clamp(REACH_IN_TILES * scenery->terrain->shape.tile_size, LEAST_REACH, GREATEST_REACH);
  g_autoptr(KilnGatherer) gatherer = kiln_gatherer_new(scenery, reach);
  g_autoptr(KilnBakedLight) baked = new_blank(scenery);
  KilnJobs *jobs = kiln_jobs_new(desc->n_threads > 0 ? desc->n_threads : g_get_num_processors());
  kiln_baker_trace_ground(&(KilnBaker){desc, scenery, gatherer, jobs, baked, 0, GROUND_SHARE});
  kiln_baker_trace_parts(&(KilnBaker){desc, scenery, gatherer, jobs, baked, GROUND_SHARE, 1});
  kiln_jobs_free(jobs);

  if (!is_cancelled(desc))
    return kiln_baked_light_encode(baked);
  kiln_fail(error, desc->map_path, 0, _("the bake was cancelled"));
  return NULL;
}

void kiln_bake_check(KilnVfs *vfs, const char *map_path, KilnProblems *problems)
{
  g_autoptr(KilnBakedLight) baked = kiln_baked_light_load(vfs, map_path, problems);
  if (baked == NULL)
    return;

  g_autoptr(KilnProblems) ignored = kiln_problems_new();
  g_autoptr(KilnScenery) scenery = kiln_scenery_load(vfs, map_path, ignored, NULL);
  if (scenery != NULL && kiln_scenery_get_fingerprint(scenery) != baked->fingerprint)
    kiln_problems_add(
        problems, KILN_SEVERITY_WARNING, (KilnOrigin){g_intern_string(map_path), 0},
        _("the ground, scenery or lamps have changed since the light was baked; bake it again"));
}
