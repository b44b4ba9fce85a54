#include "shared/vfs/vfs.h"

#include "shared/base/error.h"
#include "shared/vfs/stack.h"
#include "shared/vfs/vfs-storage.h"

struct KilnVfs {
  GMutex lock;
  GPtrArray *mods;
  guint n_own;        /* The mods above these are add-ons. */
  GPtrArray *retired; /* Earlier states of the top mod, whose names callers may still be borrowing. */
  GHashTable *drafts;
  GHashTable *pinned;      /* A file set that never changes, or NULL. */
  const char *own_archive; /* Interned, or NULL. */
  KilnConverter converter;
};

typedef struct {
  int index;               /* -1 when nothing supplies the path. */
  KilnMod *mod;            /* A reference, since another thread may rescan. NULL for a draft. */
  GBytes *draft;           /* A reference. */
  const KilnModFile *file; /* Lent by `mod`. */
  gint64 modified_time;
} Source;

static void source_clear(Source *source)
{
  g_clear_pointer(&source->mod, kiln_mod_unref);
  g_clear_pointer(&source->draft, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Source, source_clear)

GHashTable *kiln_file_set_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

KilnVfs *kiln_vfs_new(GPtrArray *stack, guint n_own)
{
  KilnVfs *vfs = g_atomic_rc_box_new0(KilnVfs);
  g_mutex_init(&vfs->lock);
  vfs->mods = stack;
  vfs->n_own = n_own;
  vfs->retired = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_mod_unref_retired);
  vfs->drafts = kiln_file_set_new();
  return vfs;
}

KilnVfs *kiln_vfs_open(const char *location, const char *const *add_ons, GError **error)
{
  g_autoptr(GPtrArray) stack = kiln_stack_resolve(location, NULL, error);
  if (stack == NULL)
    return NULL;
  guint n_own = stack->len;
  return kiln_stack_extend(stack, add_ons, error) ? kiln_vfs_new(g_steal_pointer(&stack), n_own) : NULL;
}

/* The lowest `count` mods, with no drafts. The caller holds the lock. */
static KilnVfs *copy_mods(KilnVfs *vfs, guint count)
{
  GPtrArray *stack = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_mod_unref);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add(stack, kiln_mod_ref(vfs->mods->pdata[i]));
  KilnVfs *copy = kiln_vfs_new(stack, MIN(count, vfs->n_own));
  copy->own_archive = vfs->own_archive;
  copy->converter = vfs->converter;
  return copy;
}

KilnVfs *kiln_vfs_new_below_top(KilnVfs *vfs)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&vfs->lock);
  return vfs->mods->len > 1 ? copy_mods(vfs, vfs->mods->len - 1) : NULL;
}

static void add_draft(gpointer path, gpointer bytes, gpointer vfs)
{
  kiln_vfs_set_draft(vfs, path, bytes);
}

KilnVfs *kiln_vfs_snapshot(KilnVfs *vfs)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&vfs->lock);
  KilnVfs *copy = copy_mods(vfs, vfs->mods->len);
  copy->pinned = vfs->pinned != NULL ? g_hash_table_ref(vfs->pinned) : NULL;
  g_hash_table_foreach(vfs->drafts, add_draft, copy);
  return copy;
}

KilnVfs *kiln_vfs_snapshot_with(KilnVfs *vfs, GHashTable *files)
{
  KilnVfs *copy = kiln_vfs_snapshot(vfs);
  g_hash_table_foreach(files, add_draft, copy);
  return copy;
}

KilnVfs *kiln_vfs_ref(KilnVfs *vfs)
{
  return g_atomic_rc_box_acquire(vfs);
}

static void vfs_finalize(gpointer data)
{
  KilnVfs *vfs = data;
  g_ptr_array_unref(vfs->mods);
  g_ptr_array_unref(vfs->retired);
  g_hash_table_unref(vfs->drafts);
  g_clear_pointer(&vfs->pinned, g_hash_table_unref);
  g_mutex_clear(&vfs->lock);
}

void kiln_vfs_unref(KilnVfs *vfs)
{
  g_atomic_rc_box_release_full(vfs, vfs_finalize);
}

void kiln_vfs_set_own_archive(KilnVfs *vfs, const char *archive)
{
  g_autofree char *absolute = g_canonicalize_filename(archive, NULL);
  vfs->own_archive = g_intern_string(absolute);
}

gboolean kiln_vfs_is_own_mod(KilnVfs *vfs, guint index)
{
  const KilnMod *mod = kiln_vfs_get_mod(vfs, index);
  return mod->archive != NULL && g_strcmp0(mod->location, vfs->own_archive) == 0;
}

guint kiln_vfs_count_mods(KilnVfs *vfs)
{
  return vfs->mods->len;
}

const KilnMod *kiln_vfs_get_mod(KilnVfs *vfs, guint index)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&vfs->lock);
  return vfs->mods->pdata[index];
}

const KilnMod *kiln_vfs_get_top(KilnVfs *vfs)
{
  return kiln_vfs_get_mod(vfs, vfs->mods->len - 1);
}

const KilnMod *kiln_vfs_get_game(KilnVfs *vfs)
{
  return kiln_vfs_get_mod(vfs, vfs->n_own - 1);
}

gboolean kiln_vfs_is_pyrogenesis(KilnVfs *vfs)
{
  return kiln_vfs_get_mod(vfs, 0)->settings == NULL;
}

JsonObject *kiln_vfs_find_setting(KilnVfs *vfs, const char *key)
{
  for (guint i = vfs->mods->len; i > 0; i--) {
    JsonObject *settings = kiln_vfs_get_mod(vfs, i - 1)->settings;
    if (settings != NULL && json_object_has_member(settings, key))
      return settings;
  }
  return NULL;
}

static Source locate(KilnVfs *vfs, const char *normal_path)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&vfs->lock);
  int top = (int)vfs->mods->len - 1;
  const Source none = {.index = -1};

  gpointer draft;
  if (g_hash_table_lookup_extended(vfs->drafts, normal_path, NULL, &draft))
    return draft != NULL ? (Source){top, .draft = g_bytes_ref(draft), .modified_time = G_MAXINT64} : none;

  for (int i = top; i >= 0; i--) {
    KilnMod *mod = vfs->mods->pdata[i];
    const KilnModFile *file = g_hash_table_lookup(mod->files, normal_path);
    if (file != NULL)
      return (Source){i, kiln_mod_ref(mod), .file = file, .modified_time = file->modified_time};
    if (kiln_mod_hides(mod, normal_path))
      break;
  }
  return none;
}

static Source look_up(KilnVfs *vfs, const char *path)
{
  g_autofree char *normal_path = kiln_path_normalise(path);
  return locate(vfs, normal_path);
}

int kiln_vfs_find(KilnVfs *vfs, const char *path)
{
  g_auto(Source) source = look_up(vfs, path);
  return source.index;
}

gboolean kiln_vfs_is_from_top(KilnVfs *vfs, const char *path)
{
  return kiln_vfs_find(vfs, path) + 1 == (int)kiln_vfs_count_mods(vfs);
}

gboolean kiln_vfs_exists(KilnVfs *vfs, const char *path)
{
  return kiln_vfs_find(vfs, path) >= 0;
}

gboolean kiln_vfs_is_packed(KilnVfs *vfs, const char *path, guint64 *stamp)
{
  g_auto(Source) source = look_up(vfs, path);
  const KilnZipEntry *entry = source.file != NULL ? source.file->entry : NULL;
  if (entry != NULL && stamp != NULL)
    *stamp = entry->size << 32 | entry->checksum;
  return entry != NULL;
}

void kiln_vfs_set_converter(KilnVfs *vfs, KilnConverter converter)
{
  vfs->converter = converter;
}

KilnConverter kiln_vfs_get_converter(KilnVfs *vfs)
{
  return vfs->converter;
}

/* A converted file stands for the one that it was made from. */
static void fail_missing(KilnVfs *vfs, const char *path, GError **error)
{
  const char *const endings[] = {"", ".cached.dds", ".cached.pmd", ".cached.psa"};
  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_autofree char *stored_path = g_strconcat(path, endings[i], NULL);
    g_autoptr(GPtrArray) alike = kiln_vfs_list(vfs, "", stored_path);
    for (guint n = 0; n < alike->len; n++) {
      if (strlen(alike->pdata[n]) == strlen(stored_path) && !g_str_equal(alike->pdata[n], stored_path)) {
        kiln_fail(error, path, 0, _("no such file; “%.*s” differs only in case"), (int)strlen(path),
                  (char *)alike->pdata[n]);
        return;
      }
    }
  }
  kiln_fail(error, path, 0, _("no such file"));
}

GBytes *kiln_vfs_read(KilnVfs *vfs, const char *path, GError **error)
{
  g_autofree char *normal_path = kiln_path_normalise(path);
  g_auto(Source) source = locate(vfs, normal_path);
  if (source.draft != NULL)
    return g_steal_pointer(&source.draft);
  GBytes *pinned = vfs->pinned != NULL ? g_hash_table_lookup(vfs->pinned, normal_path) : NULL;
  if (source.index >= 0)
    return pinned != NULL ? g_bytes_ref(pinned) : kiln_mod_read(source.mod, normal_path, error);
  if (error != NULL)
    fail_missing(vfs, normal_path, error);
  return NULL;
}

char *kiln_vfs_dup_embedded_prefix(KilnVfs *vfs, guint index)
{
  return index + 1 < vfs->mods->len
             ? g_strconcat(KILN_EMBEDDED_MODS, kiln_vfs_get_mod(vfs, index)->name, "/", NULL)
             : g_strdup("");
}

char *kiln_vfs_dup_converted_path(KilnVfs *vfs, const char *path, const char *extension)
{
  g_autofree char *cached_path = g_strconcat(path, ".cached", extension, NULL);
  g_auto(Source) original = look_up(vfs, path);
  g_auto(Source) cached = look_up(vfs, cached_path);

  gboolean original_is_newer = original.index != cached.index ? original.index > cached.index
                                                              : original.modified_time > cached.modified_time;
  if (cached.index >= 0 && !original_is_newer)
    return g_steal_pointer(&cached_path);

  g_autofree char *stem = kiln_path_dup_without_extension(path);
  g_autofree char *plain_path = g_strconcat(stem, extension, NULL);
  gboolean use_plain = original.index < 0 && kiln_vfs_exists(vfs, plain_path);
  return g_strdup(use_plain ? plain_path : path);
}

GBytes *kiln_vfs_read_converted(KilnVfs *vfs, const char *path, const char *extension, GError **error)
{
  g_autofree char *stored_path = kiln_vfs_dup_converted_path(vfs, path, extension);
  return kiln_vfs_read(vfs, stored_path, error);
}

static void collect_matching(GHashTable *files, const char *folder, const char *extension, GPtrArray *paths)
{
  GHashTableIter iter;
  gpointer path;
  g_hash_table_iter_init(&iter, files);
  while (g_hash_table_iter_next(&iter, &path, NULL))
    if (g_str_has_prefix(path, folder) && kiln_path_has_extension(path, extension))
      g_ptr_array_add(paths, g_strdup(path));
}

GPtrArray *kiln_vfs_list(KilnVfs *vfs, const char *folder, const char *extension)
{
  g_autoptr(GPtrArray) candidates = g_ptr_array_new_with_free_func(g_free);
  g_mutex_lock(&vfs->lock);
  collect_matching(vfs->drafts, folder, extension, candidates);
  for (guint i = 0; i < vfs->mods->len; i++)
    collect_matching(((KilnMod *)vfs->mods->pdata[i])->files, folder, extension, candidates);
  g_mutex_unlock(&vfs->lock);
  g_ptr_array_sort(candidates, kiln_compare_strings);

  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < candidates->len; i++) {
    const char *path = candidates->pdata[i];
    gboolean repeated = i > 0 && g_str_equal(path, candidates->pdata[i - 1]);
    if (!repeated && kiln_vfs_exists(vfs, path))
      g_ptr_array_add(paths, g_strdup(path));
  }
  return paths;
}

GPtrArray *kiln_vfs_list_top(KilnVfs *vfs)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&vfs->lock);
  const KilnMod *top = vfs->mods->pdata[vfs->mods->len - 1];
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  collect_matching(top->files, "", "", paths);
  g_autoptr(GList) drafts = g_hash_table_get_keys(vfs->drafts);
  for (const GList *path = drafts; path != NULL; path = path->next)
    if (!g_hash_table_contains(top->files, path->data))
      g_ptr_array_add(paths, g_strdup(path->data));
  g_ptr_array_sort(paths, kiln_compare_strings);
  return paths;
}

void kiln_vfs_pin(KilnVfs *vfs, const char *folder)
{
  g_return_if_fail(vfs->pinned == NULL);
  GHashTable *pinned = kiln_file_set_new();
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, folder, "");
  for (guint i = 0; i < paths->len; i++) {
    g_auto(Source) source = look_up(vfs, paths->pdata[i]);
    if (source.file != NULL && source.file->zip == NULL)
      g_hash_table_insert(pinned, g_strdup(paths->pdata[i]),
                          kiln_mod_read(source.mod, paths->pdata[i], NULL));
  }
  vfs->pinned = pinned;
}

void kiln_vfs_set_draft(KilnVfs *vfs, const char *path, GBytes *bytes)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&vfs->lock);
  g_hash_table_replace(vfs->drafts, kiln_path_normalise(path), bytes != NULL ? g_bytes_ref(bytes) : NULL);
}

void kiln_vfs_drop_draft(KilnVfs *vfs, const char *path)
{
  g_autofree char *normal_path = kiln_path_normalise(path);
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&vfs->lock);
  g_hash_table_remove(vfs->drafts, normal_path);
}

gboolean kiln_vfs_rescan(KilnVfs *vfs, GError **error)
{
  KilnMod *fresh = kiln_mod_open(kiln_vfs_get_top(vfs)->location, error);
  if (fresh == NULL)
    return FALSE;

  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&vfs->lock);
  gpointer *top = &vfs->mods->pdata[vfs->mods->len - 1];
  kiln_mod_retire(*top);
  g_ptr_array_add(vfs->retired, *top);
  *top = fresh;
  return TRUE;
}

GPtrArray *kiln_file_set_list(GHashTable *files)
{
  GPtrArray *paths = g_ptr_array_new();
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, files);
  for (gpointer path; g_hash_table_iter_next(&iter, &path, NULL);)
    g_ptr_array_add(paths, path);
  g_ptr_array_sort(paths, kiln_compare_strings);
  return paths;
}
