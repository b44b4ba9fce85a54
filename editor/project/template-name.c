#include "editor/project/template-name.h"

#include "shared/base/error.h"
#include "shared/formats/actor.h"

gboolean kiln_template_check_exists(KilnVfs *vfs, const char *name, GError **error)
{
  const char *bar = strrchr(name, '|'), *plain = bar != NULL ? bar + 1 : name;
  g_autofree char *path = g_str_has_prefix(name, KILN_SCENERY_PREFIX)
                              ? g_strconcat(KILN_ACTOR_FOLDER, plain, NULL)
                              : kiln_template_dup_path(vfs, plain);
  return kiln_vfs_exists(vfs, path) || kiln_fail(error, NULL, 0, _("There is no template “%s”"), name);
}
