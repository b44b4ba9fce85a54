/* An unpackaged Pyrogenesis mod has COLLADA files where a released one has converted meshes and animations.
 * The editor converts them as they are needed, into the user's cache folder; the player only reads that. */
#pragma once
#include "shared/vfs/vfs-storage.h"

#define KILN_SKELETON_FOLDER "art/skeletons/"

/* The mesh or the animation that `path` names, in a form that can be decoded. */
GBytes *kiln_collada_read_converted(KilnVfs *vfs, const char *path, KilnConversion conversion,
                                    GError **error);
