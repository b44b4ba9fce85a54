#include "editor/ui/memory.h"

#include <glib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
  /* Smaller blocks, such as a frame's pixels, come from a heap. glibc's own rule ends at the same size. */
  LEAST_MAPPED_BYTES = 32 << 20,
  MOST_SPARE_BYTES = 512 << 10 /* At the end of each heap. */
};

static guint idle_source;

#if defined(__GLIBC__) && !GLIB_CHECK_VERSION(2, 76, 0)
/* Before 2.76 GLib takes small objects from slabs, which a few survivors keep from being freed, and so they
 * pile up as tabs come and go. The choice must be made before GObject starts, which is before main. */
static void do_without_slabs(void)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  g_slice_set_config(G_SLICE_CONFIG_ALWAYS_MALLOC, TRUE);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

__attribute__((section(".preinit_array"), used)) static void (*before_libraries)(void) = do_without_slabs;
#endif

/* Each thread has a heap. Left to itself, glibc comes to keep up to 64 MiB of freed memory at the end of
 * each, where malloc_trim does not reach. */
void kiln_memory_set_up(void)
{
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, LEAST_MAPPED_BYTES);
  mallopt(M_TRIM_THRESHOLD, MOST_SPARE_BYTES);
#endif
}

/* glibc keeps freed pages that lie below one in use, which in time come to hundreds of megabytes. */
void kiln_memory_release(void)
{
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

static gboolean release(gpointer unused)
{
  kiln_memory_release();
  idle_source = 0;
  return G_SOURCE_REMOVE;
}

void kiln_memory_release_soon(void)
{
  if (idle_source == 0)
    idle_source = g_idle_add_full(G_PRIORITY_LOW, release, NULL, NULL);
}
