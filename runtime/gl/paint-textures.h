/* The GPU's premultiplied copies of the pictures in paintings. Those that go unused are dropped. */
#pragma once
#include "runtime/canvas/batches.h"

#include <epoxy/gl.h>

typedef struct KilnPaintTextures KilnPaintTextures;

KilnPaintTextures *kiln_paint_textures_new(void);
void kiln_paint_textures_free(KilnPaintTextures *textures);

/* Brings the source's texture up to date. It is 0 until something has arrived, and `is_whole` is cleared
 * until all has. A 3D view is drawn here, which changes any GL state. */
GLuint kiln_paint_textures_request(KilnPaintTextures *textures, const KilnPaintSource *source,
                                   gboolean *is_whole);

/* Ends a painting's requests. */
void kiln_paint_textures_drop_unused(KilnPaintTextures *textures);
