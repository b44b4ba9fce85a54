#include "editor/ui/designers.h"

/* The first that fits is taken. */
static const KilnDesigner designers[] = {
    {NULL},
};

const KilnDesigner *kiln_designer_find(const char *path)
{
  for (const KilnDesigner *designer = designers; designer->folder != NULL; designer++)
    if (g_str_has_prefix(path, designer->folder) && kiln_path_has_extension(path, designer->extension))
      return designer;
  return NULL;
}
