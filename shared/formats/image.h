/* Textures. Block-compressed ones stay compressed. The first row is the top of the picture. */
#pragma once
#include "shared/vfs/vfs.h"

typedef enum {
  KILN_PIXELS_RGBA,
  KILN_PIXELS_DXT1,
  KILN_PIXELS_DXT1_ALPHA,
  KILN_PIXELS_DXT3,
  KILN_PIXELS_DXT5,
} KilnPixelFormat;

enum {
  KILN_MAX_IMAGE_LEVELS = 15
};

typedef struct {
  int width, height;
  const guint8 *data;
  gsize size;
} KilnImageLevel;

typedef struct {
  KilnPixelFormat format;
  int n_levels;
  KilnImageLevel levels[KILN_MAX_IMAGE_LEVELS]; /* Largest first; lent by `storage`. */
  GBytes *storage;
} KilnImage;

/* DDS, PNG, JPEG or TGA, told apart by content. */
KilnImage *kiln_image_decode(const char *path, GBytes *bytes, GError **error);
KilnImage *kiln_image_load(KilnVfs *vfs, const char *path, GError **error);

gboolean kiln_image_check_size(const char *path, guint64 width, guint64 height, GError **error);

/* Takes `pixels`. */
KilnImage *kiln_image_new_rgba(int width, int height, GBytes *pixels);
void kiln_image_free(KilnImage *image);

/* One level as four bytes a pixel, whatever the format. */
GBytes *kiln_image_dup_rgba(const KilnImage *image, int level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnImage, kiln_image_free)
