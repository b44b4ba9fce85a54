#include "runtime/render/grading.h"

static void clear(gpointer self)
{
  kiln_colour_table_free(((KilnDrawGrading *)self)->table);
}

static void add(gpointer self, const KilnContributorContext *context, KilnDrawList *list)
{
  KilnDrawGrading *grading = self;
  KilnReference file = list->environment.grading.table;
  if (file.path == NULL || (list->effects & KILN_WITH(GRADING)) == 0)
    return;

  if (file.path != grading->path) {
    g_autoptr(GError) error = NULL;
    clear(grading);
    *grading = (KilnDrawGrading){kiln_colour_table_load(context->desc->vfs, file.path, &error),
                                 kiln_serial_next(), file.path};
    if (grading->table == NULL)
      kiln_problems_add_error(list->problems, error, file.origin);
  }
  list->parts.grading = grading->table != NULL ? grading : NULL;
}

const KilnContributor kiln_grading_contributor = {sizeof(KilnDrawGrading), .clear = clear, .add = add};
