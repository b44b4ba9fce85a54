/* The files of editor/scatter/: what the Scatter tool strews, and how it is spread. */
#pragma once
#include "editor/project/template-name.h"
#include "shared/base/versions.h"

#define KILN_SCATTER_FOLDER "editor/scatter/"
#define KILN_MOST_WEIGHT 100.0

/* The ranges of the spread, which the tool's options share. */
#define KILN_DENSITY_RANGE 0.05, 200
#define KILN_SCATTER_SCALE_RANGE 0.1, 10

typedef struct {
  const char *template_name; /* Interned. */
  double weight;
} KilnScatterItem;

/* The names of the project's sets, sorted. */
GPtrArray *kiln_scatter_list_sets(KilnVfs *vfs);

/* Adds its KilnScatterItem to `items`. The spread is in the attributes of the result's root, which are sound.
 */
KilnXml *kiln_scatter_set_load(KilnVfs *vfs, const char *path, GArray *items, GError **error);
