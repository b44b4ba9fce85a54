/* How the files of a stack are stored, for the few callers that must know. */
#pragma once
#include "shared/vfs/vfs.h"

/* FALSE for a draft, a loose file, or none. `stamp`, if given, gets a number that changes with the content.
 */
gboolean kiln_vfs_is_packed(KilnVfs *vfs, const char *path, guint64 *stamp);

typedef enum {
  KILN_CONVERT_TO_MESH,
  KILN_CONVERT_TO_CLIP
} KilnConversion;

/* Turns the COLLADA file `source` into a .kmesh or a .kanim. It may be called on any thread. */
typedef GBytes *(*KilnConverter)(KilnVfs *vfs, const char *path, GBytes *source, KilnConversion conversion,
                                 GError **error);

/* Call it before the stack is shared; a snapshot keeps it. Only the editor has one. */
void kiln_vfs_set_converter(KilnVfs *vfs, KilnConverter converter);
KilnConverter kiln_vfs_get_converter(KilnVfs *vfs);
