#include "runtime/shell/loader.h"

struct KilnLoader {
  GThread *thread;
  KilnLevelDesc current, next; /* Each holds a reference to its vfs, which is NULL if there is none. */

  gint has_ended; /* Atomic. Until it is set, the rest are the thread's. */
  KilnLevel *level;
  GError *error;
};

KilnLoader *kiln_loader_new(void)
{
  return g_new0(KilnLoader, 1);
}

static gpointer open_level(gpointer data)
{
  KilnLoader *loader = data;
  loader->level = kiln_level_open(&loader->current, &loader->error);
  g_atomic_int_set(&loader->has_ended, TRUE);
  return NULL;
}

static void start_next(KilnLoader *loader)
{
  g_clear_pointer(&loader->level, kiln_level_free);
  g_clear_error(&loader->error);
  loader->current = loader->next;
  loader->next.vfs = NULL;
  loader->has_ended = FALSE;
  loader->thread = g_thread_new("kiln-loading", open_level, loader);
}

static void join(KilnLoader *loader)
{
  g_clear_pointer(&loader->thread, g_thread_join);
  g_clear_pointer(&loader->current.vfs, kiln_vfs_unref);
}

void kiln_loader_free(KilnLoader *loader)
{
  join(loader);
  g_clear_pointer(&loader->next.vfs, kiln_vfs_unref);
  kiln_level_free(loader->level);
  g_clear_error(&loader->error);
  g_free(loader);
}

void kiln_loader_start(KilnLoader *loader, const KilnLevelDesc *desc)
{
  g_clear_pointer(&loader->next.vfs, kiln_vfs_unref);
  loader->next = *desc;
  kiln_vfs_ref(desc->vfs);
  if (loader->thread == NULL)
    start_next(loader);
}

gboolean kiln_loader_finish(KilnLoader *loader, gboolean waits, KilnLevel **level, GError **error)
{
  while (loader->thread != NULL && (waits || g_atomic_int_get(&loader->has_ended))) {
    join(loader);
    if (loader->next.vfs != NULL) {
      start_next(loader);
      continue;
    }
    *level = g_steal_pointer(&loader->level);
    if (*level == NULL)
      g_propagate_error(error, g_steal_pointer(&loader->error));
    return TRUE;
  }
  return FALSE;
}

gboolean kiln_loader_is_busy(const KilnLoader *loader)
{
  return loader->thread != NULL;
}
