/* What plugins add to the catalogue. For the main thread only. */
#pragma once
#include "editor/tools/toolbox.h"

typedef struct {
  /* NULL for an unknown name. */
  const KilnTool *(*find_tool)(const char *name);

  /* `arguments` is keys and texts in turn, NULL-terminated. `toolbox` may be NULL. */
  gboolean (*run_command)(const char *name, KilnToolbox *toolbox, const char *const *arguments,
                          GError **error);
} KilnExtensions;

/* NULL while there are none. */
void kiln_catalogue_set_extensions(const KilnExtensions *extensions);
const KilnExtensions *kiln_catalogue_get_extensions(void);
