#include "shared/formats/icon.h"

const char *kiln_icon_find(KilnVfs *vfs)
{
  const char *usual = kiln_vfs_exists(vfs, KILN_USUAL_ICON) ? KILN_USUAL_ICON : NULL;
  return kiln_json_get_string(kiln_vfs_find_setting(vfs, "icon"), "icon", usual);
}
