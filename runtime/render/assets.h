/* Meshes, animations and textures, decoded on worker threads when they are first asked for.
 * Everything here is called from one thread, the one that draws. */
#pragma once
#include "runtime/render/detail.h"
#include "runtime/sim/marker.h"
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

typedef enum {
  KILN_ASSET_MESH,
  KILN_ASSET_CLIP,
  KILN_ASSET_TEXTURE,
  KILN_N_ASSET_KINDS
} KilnAssetKind;

typedef struct KilnAssets KilnAssets;

/* Lives as long as its KilnAssets. */
typedef struct KilnAsset KilnAsset;

KilnAssets *kiln_assets_new(KilnVfs *vfs, KilnProblems *problems);
void kiln_assets_free(KilnAssets *assets);

/* Loads nothing yet. Without a path: a box for a mesh, and plain white for a texture. */
KilnAsset *kiln_assets_get(KilnAssets *assets, KilnAssetKind kind, KilnReference reference);

/* From now on the mesh or texture of that path is `file`, which the mod stack need not hold. Takes it. */
void kiln_assets_supply(KilnAssets *assets, const char *interned_path, GBytes *file);
gboolean kiln_assets_are_supplied(KilnAssets *assets, const char *interned_path);

/* The chequered texture that marks something broken. */
KilnAsset *kiln_assets_get_placeholder(KilnAssets *assets);

/* A plain texture that is nearly black. */
KilnAsset *kiln_assets_get_charcoal(KilnAssets *assets);

/* The mesh that marks an entity with no look. */
KilnAsset *kiln_assets_get_marker(KilnAssets *assets, KilnMarker marker);

/* Starts loading if need be. TRUE once that has ended, well or badly. */
gboolean kiln_asset_request(KilnAsset *asset);

/* After a request has ended: the KilnMesh, KilnClip or KilnImage. A texture that failed gives the
 * placeholder's image; anything else that failed gives NULL. The failure has been reported. */
gconstpointer kiln_asset_get_data(const KilnAsset *asset);

/* Of a mesh that has loaded. */
const KilnDetail *kiln_asset_get_detail(const KilnAsset *asset);

/* Frees the decoded data, once a copy is on the GPU. Another request would load it again. */
void kiln_asset_release(KilnAsset *asset);

/* After a file changed: it, and every asset that failed, will be looked for anew. Earlier handles stay
 * usable. */
void kiln_assets_forget(KilnAssets *assets, const char *interned_path);

/* TRUE once it has been forgotten, so that no new scene will ask for it. */
gboolean kiln_asset_is_outdated(const KilnAsset *asset);

/* Until nothing is loading, or for at most `microseconds`. */
void kiln_assets_wait(KilnAssets *assets, gint64 microseconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnAssets, kiln_assets_free)
