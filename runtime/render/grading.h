/* The map's colour table, as a part of the draw list. */
#pragma once
#include "runtime/render/contributor.h"
#include "shared/formats/colour-table.h"

struct KilnDrawGrading {
  KilnColourTable *table;
  guint64 serial;
  const char *path;
};

extern const KilnContributor kiln_grading_contributor;
