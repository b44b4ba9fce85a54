#include "runtime/base/builtin.h"

#include "runtime-resources.h"

GBytes *kiln_builtin_read(const char *name)
{
  g_autofree char *path = g_strconcat("/kiln/runtime/", name, NULL);
  GBytes *bytes =
      g_resource_lookup_data(kiln_runtime_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (bytes == NULL)
    g_error("%s is not built into the runtime", name);
  return bytes;
}
