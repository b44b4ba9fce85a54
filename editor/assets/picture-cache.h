/* Keeps thumbnails in the user's cache folder, under a fingerprint of all that they show. So a changed
 * texture changes the picture of each actor that wears it, and projects with the same art share their
 * pictures. */
#pragma once
#include "shared/formats/image.h"

/* For one thread at a time, and for a stack that does not change meanwhile. */
typedef struct KilnPictureCache KilnPictureCache;

KilnPictureCache *kiln_picture_cache_new(KilnVfs *vfs);
void kiln_picture_cache_free(KilnPictureCache *cache);

/* Of a studio's key. Never 0. */
guint64 kiln_picture_cache_fingerprint(KilnPictureCache *cache, const char *key);

/* FALSE if it is not kept. `picture` is NULL for something that has no look. */
gboolean kiln_picture_cache_load(guint64 fingerprint, KilnImage **picture);
void kiln_picture_cache_store(guint64 fingerprint, const KilnImage *picture);

/* Removes the pictures that were made longest ago, if there are too many. */
void kiln_picture_cache_prune(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPictureCache, kiln_picture_cache_free)
