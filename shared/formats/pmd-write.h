/* Writes Pyrogenesis's meshes (.pmd) and animations (.psa). Their bones have no scale, so a mesh and a clip
 * look as before only if each bone keeps one scale in both. */
#pragma once
#include "shared/formats/clip.h"

/* Its triangles number their corners in 16 bits. */
enum {
  KILN_PMD_MAX_VERTICES = G_MAXUINT16
};

/* Always with two sets of texture coordinates, as a material with an occlusion map reads the second. */
GBytes *kiln_pmd_encode(const KilnMesh *mesh);
GBytes *kiln_psa_encode(const KilnClip *clip);
