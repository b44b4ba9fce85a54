/* Pyrogenesis's meshes (.pmd) and animations (.psa). Each reader starts after the file's header. */
#pragma once
#include "shared/base/binary.h"
#include "shared/formats/clip.h"
#include "shared/formats/mesh.h"

enum {
  KILN_PMD_OLDEST_VERSION = 3,
  KILN_PMD_VERSION = 4,
  KILN_PSA_VERSION = 1
};

KilnMesh *kiln_pmd_read(KilnReader *reader, guint32 version);
KilnClip *kiln_psa_read(KilnReader *reader);
