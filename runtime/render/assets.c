#include "runtime/render/assets.h"

#include "runtime/render/markers.h"
#include "runtime/render/placeholders.h"
#include "shared/formats/clip.h"

typedef enum {
  UNLOADED,
  LOADING,
  LOADED
} State;

struct KilnAsset {
  KilnAssets *owner;
  KilnAssetKind kind;
  KilnReference reference;
  GBytes *file; /* Lent; NULL unless it was supplied. */
  gboolean is_placeholder, is_outdated;
  gint state; /* Atomic. The worker owns the members below while it is LOADING. */
  gpointer data;
  KilnDetail *detail;
  gboolean has_failed;
};

struct KilnAssets {
  KilnVfs *vfs;
  KilnProblems *problems;
  GPtrArray *all;
  GHashTable *by_path[KILN_N_ASSET_KINDS];
  GHashTable *supplied; /* Interned path to GBytes. */
  KilnAsset *placeholder, *charcoal, *markers[KILN_N_MARKERS];
  GThreadPool *workers;
  GMutex lock;
  GCond idle;
  guint n_requested; /* And not yet finished. Under the lock. */
};

static void free_data(KilnAsset *asset)
{
  if (asset->kind == KILN_ASSET_MESH)
    kiln_mesh_free(asset->data);
  else if (asset->kind == KILN_ASSET_CLIP)
    kiln_clip_free(asset->data);
  else
    kiln_image_free(asset->data);
  asset->data = NULL;
  g_clear_pointer(&asset->detail, kiln_detail_free);
}

static void asset_free(gpointer asset)
{
  free_data(asset);
  g_free(asset);
}

static gpointer load_data(const KilnAsset *asset, GError **error)
{
  KilnVfs *vfs = asset->owner->vfs;
  const char *path = asset->reference.path;
  for (KilnMarker marker = 0; marker < KILN_N_MARKERS; marker++)
    if (asset == asset->owner->markers[marker])
      return kiln_marker_mesh_new(marker);
  if (asset == asset->owner->charcoal)
    return kiln_placeholder_charcoal_new();
  if (asset->file != NULL && asset->kind == KILN_ASSET_MESH)
    return kiln_mesh_decode(path, asset->file, error);
  if (asset->file != NULL && asset->kind == KILN_ASSET_TEXTURE)
    return kiln_image_decode(path, asset->file, error);
  if (asset->kind == KILN_ASSET_MESH)
    return path != NULL ? kiln_mesh_load(vfs, path, error) : kiln_placeholder_box_new();
  if (asset->kind == KILN_ASSET_CLIP)
    return kiln_clip_load(vfs, path, error);
  if (path == NULL)
    return asset->is_placeholder ? kiln_placeholder_chequer_new() : kiln_placeholder_white_new();

  KilnImage *image = kiln_image_load(vfs, path, error);
  return image != NULL ? image : kiln_placeholder_chequer_new();
}

static void load_on_worker(gpointer task, gpointer data)
{
  KilnAsset *asset = task;
  KilnAssets *assets = data;
  g_autoptr(GError) error = NULL;
  asset->data = load_data(asset, &error);
  if (asset->kind == KILN_ASSET_MESH && asset->data != NULL)
    asset->detail = kiln_detail_new(asset->data);
  asset->has_failed = error != NULL;
  if (error != NULL)
    kiln_problems_add_error(assets->problems, error, asset->reference.origin);
  g_atomic_int_set(&asset->state, LOADED);

  g_mutex_lock(&assets->lock);
  if (--assets->n_requested == 0)
    g_cond_broadcast(&assets->idle);
  g_mutex_unlock(&assets->lock);
}

static KilnAsset *add_asset(KilnAssets *assets, KilnAssetKind kind, KilnReference reference)
{
  KilnAsset *asset = g_new(KilnAsset, 1);
  *asset = (KilnAsset){.owner = assets, .kind = kind, .reference = reference};
  g_ptr_array_add(assets->all, asset);
  return asset;
}

KilnAssets *kiln_assets_new(KilnVfs *vfs, KilnProblems *problems)
{
  KilnAssets *assets = g_new0(KilnAssets, 1);
  assets->vfs = kiln_vfs_ref(vfs);
  assets->problems = kiln_problems_ref(problems);
  assets->all = g_ptr_array_new_with_free_func(asset_free);
  for (KilnAssetKind kind = 0; kind < KILN_N_ASSET_KINDS; kind++)
    assets->by_path[kind] = g_hash_table_new(NULL, NULL);
  assets->supplied = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
  assets->placeholder = add_asset(assets, KILN_ASSET_TEXTURE, (KilnReference){0});
  assets->placeholder->is_placeholder = TRUE;
  assets->charcoal = add_asset(assets, KILN_ASSET_TEXTURE, (KilnReference){0});
  for (KilnMarker marker = 0; marker < KILN_N_MARKERS; marker++)
    assets->markers[marker] = add_asset(assets, KILN_ASSET_MESH, (KilnReference){0});
  g_mutex_init(&assets->lock);
  g_cond_init(&assets->idle);
  assets->workers = g_thread_pool_new(load_on_worker, assets, (int)g_get_num_processors(), FALSE, NULL);
  return assets;
}

void kiln_assets_free(KilnAssets *assets)
{
  if (assets == NULL)
    return;
  g_thread_pool_free(assets->workers, TRUE, TRUE);
  g_cond_clear(&assets->idle);
  g_mutex_clear(&assets->lock);
  for (KilnAssetKind kind = 0; kind < KILN_N_ASSET_KINDS; kind++)
    g_hash_table_unref(assets->by_path[kind]);
  g_ptr_array_unref(assets->all);
  g_hash_table_unref(assets->supplied);
  kiln_problems_unref(assets->problems);
  kiln_vfs_unref(assets->vfs);
  g_free(assets);
}

KilnAsset *kiln_assets_get(KilnAssets *assets, KilnAssetKind kind, KilnReference reference)
{
  KilnAsset *asset = g_hash_table_lookup(assets->by_path[kind], reference.path);
  if (asset == NULL) {
    asset = add_asset(assets, kind, reference);
    asset->file = g_hash_table_lookup(assets->supplied, reference.path);
    g_hash_table_insert(assets->by_path[kind], (gpointer)reference.path, asset);
  }
  return asset;
}

void kiln_assets_supply(KilnAssets *assets, const char *interned_path, GBytes *file)
{
  g_return_if_fail(!kiln_assets_are_supplied(assets, interned_path));
  g_hash_table_insert(assets->supplied, (gpointer)interned_path, file);
}

gboolean kiln_assets_are_supplied(KilnAssets *assets, const char *interned_path)
{
  return g_hash_table_contains(assets->supplied, interned_path);
}

KilnAsset *kiln_assets_get_placeholder(KilnAssets *assets)
{
  return assets->placeholder;
}

KilnAsset *kiln_assets_get_charcoal(KilnAssets *assets)
{
  return assets->charcoal;
}

KilnAsset *kiln_assets_get_marker(KilnAssets *assets, KilnMarker marker)
{
  return assets->markers[marker];
}

gboolean kiln_asset_request(KilnAsset *asset)
{
  State state = g_atomic_int_get(&asset->state);
  if (state == UNLOADED) {
    g_atomic_int_set(&asset->state, LOADING);
    g_mutex_lock(&asset->owner->lock);
    asset->owner->n_requested++;
    g_mutex_unlock(&asset->owner->lock);
    g_thread_pool_push(asset->owner->workers, asset, NULL);
  }
  return state == LOADED;
}

gconstpointer kiln_asset_get_data(const KilnAsset *asset)
{
  return asset->data;
}

const KilnDetail *kiln_asset_get_detail(const KilnAsset *asset)
{
  return asset->detail;
}

void kiln_asset_release(KilnAsset *asset)
{
  g_return_if_fail(g_atomic_int_get(&asset->state) == LOADED);
  free_data(asset);
  g_atomic_int_set(&asset->state, UNLOADED);
}

static gboolean mark_if_outdated(gpointer path, gpointer value, gpointer changed_path)
{
  KilnAsset *asset = value;
  gboolean may_have_failed = g_atomic_int_get(&asset->state) == LOADING || asset->has_failed;
  asset->is_outdated = path == changed_path || may_have_failed;
  return asset->is_outdated;
}

void kiln_assets_forget(KilnAssets *assets, const char *interned_path)
{
  for (KilnAssetKind kind = 0; kind < KILN_N_ASSET_KINDS; kind++)
    g_hash_table_foreach_remove(assets->by_path[kind], mark_if_outdated, (gpointer)interned_path);
}

gboolean kiln_asset_is_outdated(const KilnAsset *asset)
{
  return asset->is_outdated;
}

void kiln_assets_wait(KilnAssets *assets, gint64 microseconds)
{
  gint64 deadline = g_get_monotonic_time() + microseconds;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&assets->lock);
  while (assets->n_requested > 0)
    if (!g_cond_wait_until(&assets->idle, &assets->lock, deadline))
      return;
}
