/* Loads each mesh's or actor's shape once. For one thread at a time. */
#pragma once
#include "runtime/physics/solid.h"
#include "shared/vfs/vfs.h"

typedef struct KilnShapes KilnShapes;

KilnShapes *kiln_shapes_new(KilnVfs *vfs, KilnProblems *problems);
void kiln_shapes_free(KilnShapes *shapes);

/* Both lend their result. A missing or broken file is reported, and gives NULL. */
const KilnShape *kiln_shapes_get_mesh(KilnShapes *shapes, KilnReference mesh);

/* The seed's variation at rest, with its props. */
const KilnShape *kiln_shapes_get_actor(KilnShapes *shapes, KilnReference actor, guint32 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnShapes, kiln_shapes_free)
