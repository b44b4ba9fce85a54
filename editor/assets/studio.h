/* Takes small pictures of files and templates, with an OpenGL context of its own. A studio is made, used and
 * freed on one thread, which should have no other context. */
#pragma once
#include "shared/formats/image.h"

/* Twice the size that pictures are shown at, which smooths their edges and suits a dense screen. */
enum {
  KILN_THUMBNAIL_SIDE = 128
};

typedef struct KilnStudio KilnStudio;

KilnStudio *kiln_studio_new(KilnVfs *vfs);
void kiln_studio_free(KilnStudio *studio);

/* Lets go of the OpenGL context and the loaded art, until the next picture. FALSE if it held none. */
gboolean kiln_studio_clear_stage(KilnStudio *studio);

/* FALSE when the key's kind of file never has a picture. */
gboolean kiln_studio_may_show(const char *key);

/* `key` is a tool's or a file's; see kinds.h. The result is premultiplied RGBA, at most KILN_THUMBNAIL_SIDE
 * each way. It is NULL when there is nothing to see, and `error` is set too if the machine cannot draw. */
KilnImage *kiln_studio_photograph(KilnStudio *studio, const char *key, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnStudio, kiln_studio_free)
