/* Terrain chunks on the GPU, rebuilt when their revisions change. Each layer is drawn only on the tiles
 * where it shows, and without blending where it covers them. */
#pragma once
#include "runtime/gl/programs.h"
#include "runtime/gl/uploads.h"
#include "runtime/render/draw-list.h"

typedef struct KilnGround KilnGround;

KilnGround *kiln_ground_new(void);
void kiln_ground_free(KilnGround *ground);

/* Brings the list's chunks up to date, stopping at `deadline` (monotonic microseconds).
 * TRUE when all of them, and their textures, are there. */
gboolean kiln_ground_prepare(KilnGround *ground, const KilnDrawList *list, KilnUploads *uploads,
                             gint64 deadline);

void kiln_ground_draw_layers(KilnGround *ground, const KilnDrawList *list, KilnUploads *uploads,
                             KilnPrograms *programs, guint features);

/* Draws the bare mesh of each chunk that reaches below `ceiling`, with the current program. */
void kiln_ground_draw_shape(KilnGround *ground, const KilnDrawList *list, float ceiling);
