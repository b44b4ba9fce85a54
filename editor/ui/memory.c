#include "editor/ui/memory.h"

#include <glib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static guint idle_source;

/* glibc keeps freed pages that lie below one in use, which in time come to hundreds of megabytes. */
static gboolean release(gpointer unused)
{
#ifdef __GLIBC__
  malloc_trim(0);
#endif
  idle_source = 0;
  return G_SOURCE_REMOVE;
}

void kiln_memory_release_soon(void)
{
  if (idle_source == 0)
    idle_source = g_idle_add_full(G_PRIORITY_LOW, release, NULL, NULL);
}
