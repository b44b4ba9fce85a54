/* The GPU's copies of sheets. Each frame is a layer of an array texture, with its own mipmaps, so none bleeds
 * into the next. */
#pragma once
#include "runtime/gl/canvas.h"
#include "shared/formats/sheet.h"

typedef struct KilnSheets KilnSheets;

KilnSheets *kiln_sheets_new(void);
void kiln_sheets_free(KilnSheets *sheets);

/* While preparing: TRUE once it is on the GPU. A NULL `texture` is the soft dot. */
gboolean kiln_sheets_request(KilnSheets *sheets, const KilnCanvas *canvas, KilnAsset *texture,
                             const KilnSheet *sheet);

/* A premultiplied GL_TEXTURE_2D_ARRAY; 0 unless a request has succeeded. */
GLuint kiln_sheets_find(const KilnSheets *sheets, const KilnAsset *texture, const KilnSheet *sheet);
