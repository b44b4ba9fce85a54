/* The GPU's copies of what the landscape and the decals lend. All zeroes is an empty copy. */
#pragma once
#include "runtime/gl/uploads.h"
#include "runtime/render/ground-masks.h"
#include "runtime/render/ground-mesh.h"

typedef struct {
  KilnGpuMesh buffers;
  guint64 serial;
} KilnGpuGroundMesh;

/* Uploads the mesh if it has changed, and binds its vertex array. */
void kiln_gpu_ground_mesh_bind(KilnGpuGroundMesh *copy, const KilnGroundMesh *mesh);
void kiln_gpu_ground_mesh_clear(KilnGpuGroundMesh *copy);

typedef struct {
  GPtrArray *pages;
  guint64 scene_serial;
} KilnGpuMasks;

/* Uploads those of the KilnGroundMask in `masks` that their places do not hold yet. */
void kiln_gpu_masks_update(KilnGpuMasks *copy, const GArray *masks, guint64 scene_serial);

/* 0 for a page that has had no mask. */
GLuint kiln_gpu_masks_get_page(const KilnGpuMasks *copy, int page);
void kiln_gpu_masks_clear(KilnGpuMasks *copy);
