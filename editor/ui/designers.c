#include "editor/ui/designers.h"

#include "editor/tools/subject.h"
#include "editor/ui/entity/template-designer.h"

/* The first that fits is taken. */
static const KilnDesigner designers[] = {
    {KILN_TEMPLATE_FOLDER, ".xml", kiln_template_designer_new, kiln_template_designer_dup_source_path,
     KILN_EMPTY_PATCH},
    {NULL},
};

const KilnDesigner *kiln_designer_find(const char *path)
{
  for (const KilnDesigner *designer = designers; designer->folder != NULL; designer++)
    if (g_str_has_prefix(path, designer->folder) && kiln_path_has_extension(path, designer->extension))
      return designer;
  return NULL;
}
