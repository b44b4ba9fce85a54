#include "editor/assets/picture-cache.h"

#include "editor/assets/mentions.h"
#include "runtime/base/hash.h"
#include "shared/formats/png.h"
#include "shared/schema/templates.h"
#include "shared/vfs/vfs-storage.h"

#include <glib/gstdio.h>

/* Raise it when the same content comes to look different. */
#define LOOK_VERSION KILN_VERSION ".3"

enum {
  MAX_PICTURES = 30000 /* About 300 MB. */
};

typedef struct {
  guint64 digest;
  GPtrArray *parts; /* Interned paths of the files that its look depends on. */
} Known;

struct KilnPictureCache {
  KilnVfs *vfs;
  KilnScanner *scanner;
  GHashTable *files; /* Interned path to Known. */
};

static void known_free(gpointer known)
{
  g_ptr_array_unref(((Known *)known)->parts);
  g_free(known);
}

KilnPictureCache *kiln_picture_cache_new(KilnVfs *vfs)
{
  KilnPictureCache *cache = g_new(KilnPictureCache, 1);
  *cache = (KilnPictureCache){kiln_vfs_ref(vfs), kiln_scanner_new(vfs),
                              g_hash_table_new_full(NULL, NULL, NULL, known_free)};
  return cache;
}

void kiln_picture_cache_free(KilnPictureCache *cache)
{
  if (cache == NULL)
    return;
  g_hash_table_unref(cache->files);
  kiln_scanner_free(cache->scanner);
  kiln_vfs_unref(cache->vfs);
  g_free(cache);
}

/* An archive has a checksum of each file already. */
static guint64 digest_file(KilnVfs *vfs, const char *path)
{
  KilnHash hash = {0};
  g_autofree char *stored_path = kiln_file_dup_stored_path(vfs, path);
  guint64 stamp = 0;
  gboolean is_packed = kiln_vfs_is_packed(vfs, stored_path, &stamp);
  g_autoptr(GBytes) bytes = is_packed ? NULL : kiln_vfs_read(vfs, stored_path, NULL);
  if (is_packed)
    kiln_hash_add_integer(&hash, stamp);
  if (bytes != NULL)
    kiln_hash_add_bytes(&hash, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return hash.value;
}

/* Not the templates that one trains or spawns, but its parents, and the members of a prefab or a wall set. */
static gboolean bears_on_look(const KilnMention *mention)
{
  if (mention->certainty == KILN_MENTION_DOUBTFUL)
    return FALSE;
  if (kiln_file_get_kind(mention->target) != KILN_FILE_TEMPLATE)
    return g_str_has_prefix(mention->target, "art/");
  return mention->certainty == KILN_MENTION_CERTAIN || strstr(mention->name, "medium") != NULL;
}

static const Known *get_known(KilnPictureCache *cache, const char *path)
{
  Known *known = g_hash_table_lookup(cache->files, path);
  if (known != NULL)
    return known;
  known = g_new(Known, 1);
  *known = (Known){digest_file(cache->vfs, path), g_ptr_array_new()};
  g_hash_table_insert(cache->files, (gpointer)path, known);

  g_autoptr(GArray) mentions = kiln_scanner_scan_file(cache->scanner, path);
  for (guint i = 0; i < mentions->len; i++)
    if (bears_on_look(&g_array_index(mentions, KilnMention, i)))
      g_ptr_array_add(known->parts, (gpointer)g_array_index(mentions, KilnMention, i).target);
  for (guint i = 0; i < kiln_vfs_count_mods(cache->vfs) && kiln_file_get_kind(path) == KILN_FILE_TEMPLATE;
       i++) {
    g_autofree char *patch = kiln_template_dup_patch_path(kiln_vfs_get_mod(cache->vfs, i), path);
    if (kiln_vfs_exists(cache->vfs, patch))
      g_ptr_array_add(known->parts, (gpointer)g_intern_string(patch));
  }
  return known;
}

guint64 kiln_picture_cache_fingerprint(KilnPictureCache *cache, const char *key)
{
  g_autofree char *path = kiln_key_dup_path(cache->vfs, key);
  KilnHash hash = {0};
  kiln_hash_add_text(&hash, LOOK_VERSION);
  kiln_hash_add_text(&hash, path != NULL ? path : key);

  /* A name such as "mixin|template" is no one file. */
  g_autoptr(GPtrArray) queue = g_ptr_array_new();
  g_auto(GStrv) layers = g_strsplit(path == NULL ? key : "", "|", -1);
  for (char **layer = layers; *layer != NULL; layer++) {
    g_autofree char *layer_path = kiln_template_dup_path(cache->vfs, *layer);
    g_ptr_array_add(queue, (gpointer)g_intern_string(layer_path));
  }
  if (path != NULL)
    g_ptr_array_add(queue, (gpointer)g_intern_string(path));

  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < queue->len; i++) {
    if (!g_hash_table_add(seen, queue->pdata[i]))
      continue;
    const Known *known = get_known(cache, queue->pdata[i]);
    kiln_hash_add_integer(&hash, known->digest);
    g_ptr_array_extend(queue, known->parts, NULL, NULL);
  }
  return MAX(hash.value, 1);
}

static char *dup_folder(void)
{
  return g_build_filename(g_get_user_cache_dir(), "kiln", "thumbnails", NULL);
}

static char *dup_filename(guint64 fingerprint)
{
  g_autofree char *folder = dup_folder();
  return g_strdup_printf("%s/%016" G_GINT64_MODIFIER "x.png", folder, fingerprint);
}

gboolean kiln_picture_cache_load(guint64 fingerprint, KilnImage **picture)
{
  g_autofree char *filename = dup_filename(fingerprint);
  char *data;
  gsize size;
  if (!g_file_get_contents(filename, &data, &size, NULL))
    return FALSE;
  g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
  *picture = size > 0 ? kiln_image_decode(filename, bytes, NULL) : NULL;
  if (*picture != NULL && (*picture)->format != KILN_PIXELS_RGBA)
    g_clear_pointer(picture, kiln_image_free);
  return size == 0 || *picture != NULL;
}

/* The pixels stay premultiplied. An empty file stands for no picture. */
void kiln_picture_cache_store(guint64 fingerprint, const KilnImage *picture)
{
  g_autofree char *folder = dup_folder(), *filename = dup_filename(fingerprint);
  const KilnImageLevel *level = picture != NULL ? &picture->levels[0] : NULL;
  g_autoptr(GBytes) png = level != NULL
                              ? kiln_png_encode(KILN_PNG_RGBA, level->width, level->height, level->data)
                              : g_bytes_new_static("", 0);
  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents_full(filename, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png),
                           G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, NULL);
}

typedef struct {
  const char *filename;
  gint64 modified_time;
} Stored;

static int compare_ages(gconstpointer first, gconstpointer second)
{
  const Stored *a = first, *b = second;
  return (a->modified_time > b->modified_time) - (a->modified_time < b->modified_time);
}

void kiln_picture_cache_prune(void)
{
  g_autofree char *folder = dup_folder();
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) filenames = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
    g_ptr_array_add(filenames, g_build_filename(folder, name, NULL));
  if (filenames->len <= MAX_PICTURES)
    return;

  g_autoptr(GArray) stored = g_array_new(FALSE, FALSE, sizeof(Stored));
  for (guint i = 0; i < filenames->len; i++) {
    GStatBuf status;
    if (g_stat(filenames->pdata[i], &status) == 0)
      g_array_append_val(stored, ((Stored){filenames->pdata[i], status.st_mtime}));
  }
  g_array_sort(stored, compare_ages);
  for (guint i = 0; i < stored->len / 2; i++)
    g_unlink(g_array_index(stored, Stored, i).filename);
}
