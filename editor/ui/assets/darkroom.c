#include "editor/ui/assets/darkroom.h"

#include "editor/assets/picture-cache.h"
#include "editor/assets/studio.h"
#include "editor/ui/memory.h"
#include "editor/ui/stamp-picture.h"
#include "editor/ui/tile-items.h"

enum {
  IDLE_MICROSECONDS = 3000000 /* Without an order, before the studio lets go of its art and shaders. */
};

typedef struct {
  KilnVfs *vfs; /* A snapshot. NULL tells the thread to end. */
  guint revision;
  GArray *prints;
} Order;

struct KilnDarkroom {
  KilnPrintsDone done;
  gpointer data;
  GThread *thread;
  GAsyncQueue *orders;
  Order *order;     /* The one in hand. */
  GSource *arrival; /* The thread wakes it when that is done. */

  /* The thread's own. */
  KilnStudio *studio;
  KilnPictureCache *cache;
  guint revision;
};

static void order_free(Order *order)
{
  for (guint i = 0; i < order->prints->len; i++)
    g_clear_object(&g_array_index(order->prints, KilnPrint, i).texture);
  g_array_unref(order->prints);
  kiln_vfs_unref(order->vfs);
  g_free(order);
}

/* GTK's Cairo renderer converts a texture each time it is drawn, and a premultiplied one very slowly. */
static GdkTexture *texture_from_image(const KilnImage *image)
{
  if (image == NULL)
    return NULL;
  const KilnImageLevel *level = &image->levels[0];
  guint8 *rgba = g_memdup2(level->data, level->size);
  for (guint8 *pixel = rgba; pixel < rgba + level->size; pixel += 4)
    for (int i = 0; i < 3 && pixel[3] != 0; i++)
      pixel[i] = (guint8)MIN((pixel[i] * 255 + pixel[3] / 2) / pixel[3], 255);
  g_autoptr(GBytes) pixels = g_bytes_new_take(rgba, level->size);
  return gdk_memory_texture_new(level->width, level->height, GDK_MEMORY_R8G8B8A8, pixels,
                                (gsize)level->width * 4);
}

static void develop_in_studio(KilnDarkroom *darkroom, KilnPrint *print)
{
  guint64 shown = print->fingerprint;
  g_autoptr(KilnImage) image = NULL;
  g_autoptr(GError) error = NULL;
  print->fingerprint = kiln_picture_cache_fingerprint(darkroom->cache, print->key);
  if (print->fingerprint == shown) {
    print->outcome = KILN_PRINT_UNCHANGED;
  } else if (kiln_picture_cache_load(print->fingerprint, &image)) {
    print->outcome = KILN_PRINT_READY;
  } else if (print->may_draw) {
    image = kiln_studio_photograph(darkroom->studio, print->key, &error);
    if (error == NULL)
      kiln_picture_cache_store(print->fingerprint, image);
    print->outcome = KILN_PRINT_READY;
  }
  print->texture = texture_from_image(image);
}

/* Tiles and stamps are made as quickly as they would be read. */
static void develop(KilnDarkroom *darkroom, KilnVfs *vfs, KilnPrint *print)
{
  if (g_str_has_prefix(print->key, KILN_TILE_PREFIX))
    print->texture = kiln_tile_picture_new(vfs, print->key, KILN_THUMBNAIL_SIDE);
  else if (g_str_has_prefix(print->key, KILN_STAMP_PREFIX))
    print->texture = kiln_stamp_picture_new(vfs, print->key + strlen(KILN_STAMP_PREFIX), KILN_THUMBNAIL_SIDE);
  else
    develop_in_studio(darkroom, print);
  if (print->texture != NULL)
    print->outcome = KILN_PRINT_READY;
}

static Order *wait_for_order(KilnDarkroom *darkroom)
{
  Order *order = g_async_queue_timeout_pop(darkroom->orders, IDLE_MICROSECONDS);
  if (order != NULL)
    return order;
  if (darkroom->studio != NULL && kiln_studio_clear_stage(darkroom->studio))
    kiln_memory_release();
  return g_async_queue_pop(darkroom->orders);
}

static gpointer work(gpointer data)
{
  KilnDarkroom *darkroom = data;
  kiln_picture_cache_prune();
  for (Order *order; (order = wait_for_order(darkroom))->vfs != NULL;) {
    if (darkroom->studio == NULL || darkroom->revision != order->revision) {
      kiln_studio_free(darkroom->studio);
      kiln_picture_cache_free(darkroom->cache);
      darkroom->studio = kiln_studio_new(order->vfs);
      darkroom->cache = kiln_picture_cache_new(order->vfs);
      darkroom->revision = order->revision;
    }
    for (guint i = 0; i < order->prints->len; i++)
      develop(darkroom, order->vfs, &g_array_index(order->prints, KilnPrint, i));
    g_source_set_ready_time(darkroom->arrival, 0);
  }
  kiln_studio_free(darkroom->studio);
  kiln_picture_cache_free(darkroom->cache);
  return NULL;
}

static gboolean deliver(gpointer data)
{
  KilnDarkroom *darkroom = data;
  Order *order = g_steal_pointer(&darkroom->order);
  darkroom->done(order->prints, order->revision, darkroom->data);
  order_free(order);
  return G_SOURCE_CONTINUE;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time(source, -1);
  return callback(data);
}

KilnDarkroom *kiln_darkroom_new(KilnPrintsDone done, gpointer data)
{
  static GSourceFuncs functions = {.dispatch = dispatch};
  KilnDarkroom *darkroom = g_new(KilnDarkroom, 1);
  *darkroom = (KilnDarkroom){done, data, .orders = g_async_queue_new(),
                             .arrival = g_source_new(&functions, sizeof(GSource))};
  g_source_set_priority(darkroom->arrival, G_PRIORITY_DEFAULT_IDLE);
  g_source_set_callback(darkroom->arrival, deliver, darkroom, NULL);
  g_source_attach(darkroom->arrival, NULL);
  darkroom->thread = g_thread_new("thumbnails", work, darkroom);
  return darkroom;
}

void kiln_darkroom_free(KilnDarkroom *darkroom)
{
  Order last = {0};
  g_async_queue_push(darkroom->orders, &last);
  g_thread_join(darkroom->thread);
  g_source_destroy(darkroom->arrival);
  g_source_unref(darkroom->arrival);
  g_clear_pointer(&darkroom->order, order_free);
  g_async_queue_unref(darkroom->orders);
  g_free(darkroom);
}

void kiln_darkroom_order(KilnDarkroom *darkroom, KilnVfs *vfs, guint revision, GArray *prints)
{
  g_return_if_fail(darkroom->order == NULL);
  darkroom->order = g_new(Order, 1);
  *darkroom->order = (Order){kiln_vfs_snapshot(vfs), revision, prints};
  g_async_queue_push(darkroom->orders, darkroom->order);
}

gboolean kiln_darkroom_is_busy(const KilnDarkroom *darkroom)
{
  return darkroom->order != NULL;
}
