#include "runtime/base/builtin.h"

#include "runtime-resources.h"

/* GLib sets a resource up when it is first asked for, and meanwhile gives other threads NULL. */
static gpointer set_up(gpointer unused)
{
  return kiln_runtime_get_resource();
}

GBytes *kiln_builtin_read(const char *name)
{
  static GOnce once = G_ONCE_INIT;
  GResource *resource = g_once(&once, set_up, NULL);
  g_autofree char *path = g_strconcat("/kiln/runtime/", name, NULL);
  GBytes *bytes = g_resource_lookup_data(resource, path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (bytes == NULL)
    g_error("%s is not built into the runtime", name);
  return bytes;
}
