#pragma once
#include "editor/bake/bake.h"
#include "editor/bake/gather.h"
#include "runtime/base/jobs.h"

typedef struct {
  const KilnBakeDesc *desc;
  const KilnScenery *scenery;
  const KilnGatherer *gatherer;
  KilnJobs *jobs;
  KilnBakedLight *baked;
  double progress_from, progress_to; /* The share of the bake that the current stage spans. */
} KilnBaker;

/* As kiln_jobs_run(), but it reports progress, and skips what is left once the bake is cancelled. */
void kiln_baker_run(const KilnBaker *baker, guint count, KilnJobPiece piece, gpointer data);

/* Each fills in its side of `baker->baked`. */
void kiln_baker_trace_ground(const KilnBaker *baker);
void kiln_baker_trace_parts(const KilnBaker *baker);

static inline KilnBakedTexel kiln_gathered_encode(KilnGathered sum)
{
  const KilnGathered unbaked = {{{0, 0, 0, 1}}, 1};
  vec4s light = kiln_gathered_average(sum, unbaked).light;
  return kiln_baked_texel_encode(glms_vec3(light), light.w);
}
